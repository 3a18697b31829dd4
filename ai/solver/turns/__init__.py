"""The OR-Tools planner: the best few turns of one seat, at given prices, with the opponents passing.

Only `ai.solver.turns.model` and what imports it load the solver.
"""
