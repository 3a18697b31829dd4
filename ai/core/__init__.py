"""The AI's inner loops, which are compiled together with `engine.core`. Take them from `ai.compiled`."""
