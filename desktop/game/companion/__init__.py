"""What the game screen adds for a game that is played with the box, at a real table."""
