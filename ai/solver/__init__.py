"""The parts of a CP-SAT model that `ai.goals` and `ai.spending` share. They leave out no legal play."""
