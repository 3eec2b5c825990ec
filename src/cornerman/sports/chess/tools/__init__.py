"""The chess tools."""

from cornerman.sports.chess.tools.analyse_position import chess_analyse_position
from cornerman.sports.chess.tools.legal_moves import chess_legal_moves
from cornerman.sports.chess.tools.list_games import chess_list_games
from cornerman.sports.chess.tools.name_opening import chess_name_opening
from cornerman.sports.chess.tools.review_game import chess_review_game
from cornerman.sports.chess.tools.tag_motifs import chess_tag_motifs

TOOLS = (
    chess_review_game,
    chess_analyse_position,
    chess_tag_motifs,
    chess_name_opening,
    chess_legal_moves,
    chess_list_games,
)
