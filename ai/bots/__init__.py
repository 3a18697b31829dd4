"""These are our bots, which `ai.levels` names. Only those that derive from `SolverBot` load OR-Tools."""
