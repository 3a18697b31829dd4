"""Translates the core from typed Python into Cython's pure-Python mode, and refuses what would change its meaning.

Each module lists the constructs that it accepts. Anything else is refused with its file and line.
"""
