"""What chess draws. Each widget has typed data, a text form and a terminal form."""

from cornerman.sports.chess.widgets import board, review

TERMINAL_WIDGETS = {board.NAME: board.draw, review.NAME: review.draw}
