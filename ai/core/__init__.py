"""The AI's inner loops, which are compiled together with `engine.core`. Import their classes from `ai.compiled`."""
