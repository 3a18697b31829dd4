"""Our bots. `ai.levels` names them; only those that plan load the solver."""
