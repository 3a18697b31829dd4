"""Makes an edition fair under strong play: it changes its values, trains on them, measures, and repeats."""
