"""`results.json`: the puzzles that each profile has tried, and what tycoon scores in the daily deals."""

from pathlib import Path

from pydantic import BaseModel

from desktop.storage.files import JsonFile


class StoredResults(BaseModel, extra="allow"):
    version: int = 1
    puzzles: dict[str, dict[str, bool]] = {}
    """For each profile and puzzle, this tells whether the puzzle is solved, or was only tried."""
    tycoon_scores: dict[str, int] = {}
    """The scores are kept by date, since each takes a whole game to work out."""

    def tried(self, profile: str) -> dict[str, bool]:
        return self.puzzles.get(profile, {})

    def note_puzzle(self, profile: str, puzzle: str, solved: bool) -> None:
        """Notes a try at a puzzle. One that is solved stays so."""
        tried = self.puzzles.setdefault(profile, {})
        tried[puzzle] = solved or tried.get(puzzle, False)


class ResultsFile(JsonFile[StoredResults]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "results.json", StoredResults)
