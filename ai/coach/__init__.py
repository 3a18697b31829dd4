"""Hints that explain themselves, verdicts on moves, and reviews of games.

`facts`, `contrast`, `summary`, `question` and `rounding` are light enough for the window. The others load the search.
"""
