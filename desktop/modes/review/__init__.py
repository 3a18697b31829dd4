"""Reviews a game, as a short lesson of key moments, with its graph and its graded turns."""
