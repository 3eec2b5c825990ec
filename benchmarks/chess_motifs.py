"""Precision and recall of the motif finder against the themes of Lichess's puzzles.

Run with: CORNERMAN_CORPUS=FOLDER python benchmarks/chess_motifs.py
"""

import csv
import os
import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import chess

from cornerman.sports.chess.motifs import Theme, find_motifs

CORE_THEMES = (
    Theme.FORK,
    Theme.PIN,
    Theme.SKEWER,
    Theme.HANGING_PIECE,
    Theme.DISCOVERED_ATTACK,
    Theme.BACK_RANK_MATE,
    Theme.TRAPPED_PIECE,
    Theme.PROMOTION,
    Theme.MATE_IN_1,
    Theme.MATE_IN_2,
    Theme.MATE_IN_3,
)


@dataclass(frozen=True)
class Tags:
    """One puzzle's themes, as we found them and as Lichess has them."""

    ours: set[str]
    lichess: set[str]


def report(corpus: Path) -> None:
    for path in sorted((corpus / "chess" / "puzzles").glob("*.csv")):
        puzzles = list(tag_puzzles(path))

        print(f"\n{path.name}: {len(puzzles)} puzzles")
        print(f"{'theme':<20}{'precision':>10}{'recall':>10}{'support':>10}")
        for theme in CORE_THEMES:
            print(row(theme, puzzles, {theme}))
        print(row("overall", puzzles, CORE_THEMES))

        print("not in the overall figure:")
        for theme in Theme:
            if theme not in CORE_THEMES:
                print(row(theme, puzzles, {theme}))


def tag_puzzles(path: Path) -> Iterator[Tags]:
    with path.open(encoding="utf-8", newline="") as file:
        for puzzle in csv.DictReader(file):
            opponents_move, *solution = map(chess.Move.from_uci, puzzle["Moves"].split())

            # The finder gets what the public tool gets: a position with no history.
            board = chess.Board(puzzle["FEN"])
            board.push(opponents_move)
            board.clear_stack()

            ours = {motif.theme.value for motif in find_motifs(board, solution)}
            yield Tags(ours, set(puzzle["Themes"].split()))


def row(name: str, puzzles: Sequence[Tags], themes: Collection[str]) -> str:
    found = sum(len(tags.ours.intersection(themes)) for tags in puzzles)
    support = sum(len(tags.lichess.intersection(themes)) for tags in puzzles)
    agreed = sum(len(tags.ours.intersection(tags.lichess, themes)) for tags in puzzles)

    return f"{name:<20}{share(agreed, found):>10}{share(agreed, support):>10}{support:>10}"


def share(part: int, whole: int) -> str:
    return f"{part / whole:.3f}" if whole else "-"


if __name__ == "__main__":
    if not (folder := os.environ.get("CORNERMAN_CORPUS")):
        sys.exit("Set CORNERMAN_CORPUS to the folder of real test files.")
    report(Path(folder))
