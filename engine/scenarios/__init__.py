"""Set positions with a goal: the tasks of lessons, the puzzles and the challenges."""
