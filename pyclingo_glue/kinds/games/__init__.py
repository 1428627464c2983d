"""Two-player games: one search, with reversi, tic-tac-toe and explicit trees."""
