"""Sound: the effects, their mixing, and the device that plays them."""
