"""The best card spending for a finished game's deliveries. `answer` does not load the solver; the rest does."""
