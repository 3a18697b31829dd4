"""The start screen, with its background and its list of games."""
