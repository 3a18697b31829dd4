"""What a screen reader is told without being asked."""
