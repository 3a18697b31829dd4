"""What the program needs to accompany a game that is played with the box, at a real table."""
