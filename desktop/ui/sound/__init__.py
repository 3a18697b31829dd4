"""Sound: the effects, their mixing, the device that plays them, and which goes with what in a game."""
