"""Styles of play, which any level can take on. Importing `style` loads neither the network nor the solver."""
