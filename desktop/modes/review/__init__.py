"""Reviews a game, with its graph, its graded turns, and puzzles made of the worst."""
