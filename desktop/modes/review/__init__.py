"""Going over a game: its graph, its graded turns, and puzzles made of the worst."""
