"""What chess draws. Each widget has typed data, a text form and a terminal form."""

from cornerman.sports.chess.widgets import board, graph

TERMINAL_WIDGETS = {board.NAME: board.draw, graph.NAME: graph.draw}
