"""A reviewed game. The page steps through it on a board; a terminal draws its graph."""

from math import ceil
from typing import Self

from pydantic import BaseModel
from rich.text import Text

from cornerman.language import _
from cornerman.sports.chess.measures import Label
from cornerman.sports.chess.review.report import Eval, GameReview, MoveReview, Side
from cornerman.sports.chess.wording.explanation import why
from cornerman.stream import WidgetContent

NAME = "chess_review"

WIDEST = 72
ROWS = 4
_BARS = " ▁▂▃▄▅▆▇█"
_COLOURS = {Label.BLUNDER: "red", Label.MISTAKE: "dark_orange", Label.INACCURACY: "yellow"}


class Review(BaseModel, frozen=True):
    side: Side
    start_fen: str
    start_eval: Eval
    white: str
    black: str
    moves: list[MoveReview]
    opens_at: int
    """The ply to show first."""
    remarks: dict[int, str]
    """GM's words on the critical moments, by ply."""

    @classmethod
    def of(cls, review: GameReview, side: Side, opens_at: int) -> Self:
        moments = review.side(side).moments
        return cls(
            side=side,
            start_fen=review.start_fen,
            start_eval=review.start_eval,
            white=review.white.name,
            black=review.black.name,
            moves=review.moves,
            opens_at=opens_at,
            remarks={moment.ply: remark for moment in moments if (remark := why(moment))},
        )

    def widget(self) -> WidgetContent:
        heights = (move.eval.chances(self.side) / 100 for move in self.columns())
        return WidgetContent(
            name=NAME,
            title=_("Move by move"),
            data=self.model_dump(mode="json"),
            text=_("Your winning chances") + "\n" + "".join(_bar(max(h, 1 / 8)) for h in heights),
        )

    def columns(self) -> list[MoveReview]:
        """A move for each column. Where several share one, the player's worst stands for them."""
        step = ceil(len(self.moves) / WIDEST)
        groups = (self.moves[start : start + step] for start in range(0, len(self.moves), step))
        return [
            min(group, key=lambda move: (move.side != self.side, move.accuracy)) for group in groups
        ]


def draw(widget: WidgetContent) -> Text:
    review = Review.model_validate(widget.data)
    columns = review.columns()
    chart = Text(no_wrap=True).append(_("Your winning chances") + "\n", "dim")

    for row in reversed(range(ROWS)):
        chart.append({ROWS - 1: "100% ", 0: "  0% "}.get(row, "     "), "dim")
        for move in columns:
            height = max(move.eval.chances(review.side) / 100 * ROWS, 1 / 8) - row
            is_own_error = move.label and move.side == review.side
            chart.append(
                _bar(height), _COLOURS[move.label] if move.label and is_own_error else "cyan"
            )
        chart.append("\n")

    axis = "".join(f"{move.number:<10}" for move in columns[::10])
    return chart.append(f"     {axis.rstrip()}", "dim")


def _bar(height: float) -> str:
    return _BARS[round(min(max(height, 0), 1) * 8)]
