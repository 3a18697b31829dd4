"""Hints that say why, verdicts on moves, and reviews of games.

`facts`, `ideas`, `reasons`, `moments`, `accuracy` and `question` are light enough for the window. The other modules
load the search.
"""
