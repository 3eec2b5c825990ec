"""Chess: reading games, judging them with Stockfish, and the coaches who explain them."""
