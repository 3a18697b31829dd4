"""The set-up of a game at a real table: entering what lies there, or laying out what the program deals."""
