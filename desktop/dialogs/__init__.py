"""The dialogs around a game."""
