"""Which first moves are searched, and for how long. The trees themselves are in `ai.core.search`."""
