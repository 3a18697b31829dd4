"""One CP-SAT model of cards and tracks, which the turn solver (`turns`), `ai.goals` and `ai.spending` build on."""
