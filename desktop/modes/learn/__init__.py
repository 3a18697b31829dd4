"""Teaches the game, with the tutorial, the lessons and the rulebook."""
