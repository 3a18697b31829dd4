"""The soonest way to a goal, with the opponents passing.

`goal`, `counting`, `answer` and `preview` do not load the solver.
"""
