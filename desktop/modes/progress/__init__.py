"""A profile's past games, and the statistics and the rating that are derived from them."""
