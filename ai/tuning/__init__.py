"""Making an edition fair under strong play: change its values, train on them, measure, and repeat."""
