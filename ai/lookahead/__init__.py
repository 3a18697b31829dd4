"""Playing ahead in the plain engine from what one seat knows. The bots, the planner and the coach share it."""
