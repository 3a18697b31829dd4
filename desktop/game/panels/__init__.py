"""The panels round the map. Each draws a `Showing`, reports clicks as intents, and knows no rule."""
