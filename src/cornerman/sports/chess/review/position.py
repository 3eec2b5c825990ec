"""One position: its best lines, and how a given move compares."""

import asyncio
from typing import Literal

import chess

from cornerman.sports.chess.engine import Engines, Line
from cornerman.sports.chess.engine.lines import game_over
from cornerman.sports.chess.measures import label_move
from cornerman.sports.chess.review.play import assess
from cornerman.sports.chess.review.report import Candidate, Eval, PositionAnalysis, Verdict, side_of
from cornerman.sports.chess.review.verdict import Outlook, judge

NODES_A_LINE = 300_000


async def analyse_position(
    engines: Engines, board: chess.Board, move: chess.Move | None, lines: int
) -> PositionAnalysis:
    best: list[Line] = []
    verdict = None

    if move:
        played = board.copy()
        played.push(move)
        best, [answer] = await asyncio.gather(
            engines.analyse(board, NODES_A_LINE * lines, lines),
            engines.analyse(played, NODES_A_LINE),
        )
        verdict = _verdict(board, move, best, answer)
    elif not game_over(board):
        best = await engines.analyse(board, NODES_A_LINE * lines, lines)

    return PositionAnalysis(
        fen=board.fen(),
        turn=side_of(board.turn),
        ending=_ending(board),
        lines=[
            Candidate(eval=Eval.of(line.score), play=assess(board, line.moves, line.score))
            for line in best
            if line.moves
        ],
        verdict=verdict,
        engine=await engines.prepare(),
    )


def _verdict(board: chess.Board, move: chess.Move, best: list[Line], answer: Line) -> Verdict:
    before = Outlook(best[0].score, best[0].moves)
    after = Outlook(answer.score, answer.moves)

    # A move among the top lines keeps the figure that they show for it. A mate is counted from
    # the position after the move, so that one comes from there.
    listed = next((line for line in best if line.moves[:1] == (move,)), None)
    if listed and not (listed.score.is_mate() and answer.score.is_mate()):
        after = Outlook(listed.score, listed.moves[1:] or answer.moves)

    label = None if listed is best[0] else label_move(before.score, after.score, board.turn)
    return judge(board, move, before, after, label)


def _ending(
    board: chess.Board,
) -> Literal["checkmate", "stalemate", "insufficient_material"] | None:
    if board.is_checkmate():
        return "checkmate"
    if board.is_stalemate():
        return "stalemate"
    return "insufficient_material" if board.is_insufficient_material() else None
