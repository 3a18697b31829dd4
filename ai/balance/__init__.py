"""Measures by self-play how good a game an edition makes."""
