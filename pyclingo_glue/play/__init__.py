"""Reversi between players: a referee, the Go Text Protocol, and the terminal."""
