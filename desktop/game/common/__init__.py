"""What the board and the panels share: what they are shown, what they report, and how they draw."""
