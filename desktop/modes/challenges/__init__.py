"""The campaign and the daily deal, and the dialog that offers them with the puzzles."""
