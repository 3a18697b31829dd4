"""Learning the game: the tutorial, the lessons and the rulebook."""
