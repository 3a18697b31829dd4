"""The rules a second time, in a form that compiles to C: a whole turn is one move, and nothing is allocated in play.

The plain engine is the authority, and tests/engine/core/test_core.py holds this package to it. `c_types` says how the
code must be written.
"""
