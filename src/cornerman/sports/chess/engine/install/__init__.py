"""Getting Stockfish into the home folder, without root."""

from cornerman.sports.chess.engine.install.installer import install_stockfish

__all__ = ["install_stockfish"]
