"""The player's settings, in one versioned JSON file."""

from pathlib import Path

from pydantic import BaseModel

from desktop.storage.files import JsonFile
from engine import Player
from engine.table_rules import TableRule, TableRules


class Settings(BaseModel, extra="allow"):
    """A word that this release does not know acts as the default."""

    version: int = 1
    language: str = "system"
    speed: str = "normal"
    text_size: str = "system"
    """This is `system` or a number of per cent."""
    volume: int = 70
    """The volume is in per cent."""
    muted: bool = False
    geometry: str = ""
    """The window's place and size, as Qt saves them, in hexadecimal."""
    layout: dict[str, str | int] = {}
    players: list[Player] = []
    """The players of the last new game. An empty name stands for that of the colour."""
    seated: list[str] | None = None
    """For each of those players, the id of their profile, or an empty text."""
    edition: str = ""
    """The id of the last new game's map."""
    rules: list[str] = []
    """The table rules of the last new game."""
    rated: bool = False
    at_table: bool = False
    """Whether the last new game was at a real table."""
    random_seats: bool = False
    folder: str = ""
    """Where a file was last opened or saved."""
    tutorial_done: bool = False
    solved_lessons: list[str] = []
    tutor: bool = False
    empire_lines: bool = True
    """Whether each delivery leaves a line on the map."""
    remarks: bool = True
    """Whether rivals remark on the game."""
    told_uncompiled: bool = False
    """Whether the core was not compiled at the last start, and the player was told."""

    @property
    def table_rules(self) -> TableRules:
        return frozenset(rule for rule in TableRule if rule in self.rules)


class SettingsFile(JsonFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings)
