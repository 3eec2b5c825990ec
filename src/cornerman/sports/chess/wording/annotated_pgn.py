"""A review written into the game's own PGN, beside the comments that it came with."""

import io
import re

import chess
import chess.pgn
from chess.engine import Cp, Mate, PovScore

from cornerman.language import _, paragraph
from cornerman.sports.chess.game import Game
from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.review.report import GameReview, Moment, MoveReview, Variation
from cornerman.sports.chess.wording.explanation import why
from cornerman.sports.chess.wording.terms import LABEL_MARKS, label_name, line_text

_NAGS = {
    Label.INACCURACY: chess.pgn.NAG_DUBIOUS_MOVE,
    Label.MISTAKE: chess.pgn.NAG_MISTAKE,
    Label.BLUNDER: chess.pgn.NAG_BLUNDER,
}
_MOVE_JUDGEMENTS = set(range(1, 7))
"""The NAGs from "!" to "?!". A move has at most one."""

COLUMNS = 80


def annotated_pgn(game: Game, review: GameReview) -> str:
    tree = chess.pgn.read_game(io.StringIO(game.pgn))
    if tree is None:
        raise ValueError("a game's own PGN must be readable")

    moments = {moment.ply: moment for moment in (*review.white.moments, *review.black.moments)}
    for node, move in zip(list(tree.mainline()), review.moves, strict=True):
        _annotate(node, move, moments.get(move.ply))

    annotators = (tree.headers.get("Annotator"), "Cornerman", review.engine)
    tree.headers["Annotator"] = ", ".join(dict.fromkeys(filter(None, annotators)))
    if review.opening and review.eco:
        tree.headers.setdefault("ECO", review.eco)
        tree.headers.setdefault("Opening", review.opening)

    return tree.accept(chess.pgn.StringExporter(columns=COLUMNS)) + "\n"


def marked_moves(review: GameReview) -> str:
    """The main line alone, with ?!, ? and ?? on the labelled moves."""
    words = []
    for move in review.moves:
        number = (
            f"{move.number}. " if move.side == "white" else f"{move.number}... " * (move.ply == 1)
        )
        words.append(number + move.san + (LABEL_MARKS[move.label] if move.label else ""))

    is_set_up = review.start_fen != chess.STARTING_FEN
    variant = '[Variant "Chess960"]\n' if review.chess960 else ""
    tags = f'{variant}[FEN "{review.start_fen}"]\n\n' if is_set_up else ""
    return f"{tags}{' '.join(words)} {review.result}"


def file_name(game: Game) -> str:
    names = (re.sub(r"\W+", "_", name).strip("_")[:30] for name in (game.white, game.black))
    return "-".join([*filter(None, names), "annotated.pgn"])


def _annotate(node: chess.pgn.ChildNode, move: MoveReview, moment: Moment | None) -> None:
    if move.eval.cp is not None:
        node.set_eval(PovScore(Cp(move.eval.cp), chess.WHITE))
    elif move.eval.mate:
        node.set_eval(PovScore(Mate(move.eval.mate), chess.WHITE))

    if move.label is None:
        return

    if not node.nags & _MOVE_JUDGEMENTS:
        node.nags.add(_NAGS[move.label])

    remark = why(moment) if moment else None
    if move.better and _add_line(node.parent, move.better):
        verdict = _(
            "{label}. Better is {line}.",
            label=label_name(move.label),
            line=line_text(move.better, 1),
        )
        remark = paragraph(verdict, remark)
    if remark:
        node.comments.append(remark.replace("…", "..."))


def _add_line(parent: chess.pgn.GameNode, line: Variation) -> bool:
    """False if the game has that variation already."""
    moves = [chess.Move.from_uci(uci) for uci in line.uci]
    if parent.has_variation(moves[0]):
        return False

    parent.add_line(moves)
    return True
