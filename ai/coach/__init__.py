"""Hints that explain themselves, verdicts on moves, and reviews of games.

`facts`, `contrast`, `summary` and `question` are light enough for the window. The other modules load the search.
"""
