"""The places that the window can be at. Each page puts a screen to one use."""
