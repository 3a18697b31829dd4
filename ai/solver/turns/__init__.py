"""The levels' turn solver, which finds a seat's best few turns at given prices. Only `model` loads OR-Tools."""
