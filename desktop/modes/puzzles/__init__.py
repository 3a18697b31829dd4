"""Puzzles on the game screen: the bundled ones, and a player's own mistakes."""
