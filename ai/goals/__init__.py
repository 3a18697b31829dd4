"""The soonest way to a goal, with the opponents passing. `goal` and `answer` do not load the solver."""
