"""The best card spending for a finished game's deliveries. Only `answer` does not load OR-Tools."""
