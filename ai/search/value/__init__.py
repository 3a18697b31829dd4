"""The network's weights, and the plain engine's positions and actions to and from the core, which runs it."""
