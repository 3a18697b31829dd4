"""The player's settings, in one versioned JSON file."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from desktop.storage.files import JsonFile
from engine import Player
from engine.table_rules import TableRule, TableRules


class Settings(BaseModel):
    """Fields that a later release adds are kept. A word that this release does not know acts as the default."""

    model_config = ConfigDict(extra="allow")

    version: int = 1
    language: str = "system"
    speed: str = "normal"
    text_size: str = "system"
    """Or a number of per cent."""
    geometry: str = ""
    """The window's place and size, as Qt saves them, in hexadecimal."""
    layout: dict[str, str | int] = {}
    players: list[Player] = []
    """Those of the last new game. An empty name stands for that of the colour."""
    edition: str = ""
    """The id of the last new game's map."""
    rules: list[str] = []
    """The table rules of the last new game."""
    folder: str = ""
    """Where a file was last opened or saved."""
    tutorial_done: bool = False
    tutor: bool = False
    told_uncompiled: bool = False
    """Whether the core was not compiled at the last start, and the player was told."""

    @property
    def table_rules(self) -> TableRules:
        return frozenset(rule for rule in TableRule if rule in self.rules)


class SettingsFile(JsonFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings)
