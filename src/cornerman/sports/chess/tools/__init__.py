"""The chess tools."""

from cornerman.sports.chess.tools.analyse_position import chess_analyse_position
from cornerman.sports.chess.tools.list_games import chess_list_games
from cornerman.sports.chess.tools.review_game import chess_review_game
from cornerman.sports.chess.tools.tag_motifs import chess_tag_motifs

TOOLS = (chess_review_game, chess_analyse_position, chess_tag_motifs, chess_list_games)
