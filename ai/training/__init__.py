"""Trains the network by self-play. Run it with `python -m ai.training`."""
