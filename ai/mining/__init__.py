"""Finds the puzzles in self-play, and the games that show the campaign's stars to be possible."""
