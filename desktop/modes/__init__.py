"""The screens beside the game itself: the start, learning, challenges, puzzles, the review and progress."""
