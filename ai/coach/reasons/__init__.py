"""Finds the idea that explains why one move is better than another, from their lines and without any search.

Each file looks for a family of ideas in a `LinePair`, and `comparing` picks the one that accounts for most.
"""
