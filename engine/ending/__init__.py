"""What is told of a finished game: the count of its points, and its story."""
