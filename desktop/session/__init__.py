"""A game in play: who moves, what may be undone, and whose secrets may be shown. It draws nothing."""
