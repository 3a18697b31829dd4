"""The player's settings, in one versioned JSON file."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict

from desktop.storage.bundled import SECOND_EDITIONS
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
    volume: int = 70
    """In per cent."""
    muted: bool = False
    geometry: str = ""
    """The window's place and size, as Qt saves them, in hexadecimal."""
    layout: dict[str, str | int] = {}
    players: list[Player] = []
    """Those of the last new game. An empty name stands for that of the colour."""
    edition: str = ""
    """The id of the last new game's map."""
    first_edition: str = ""
    """The same id, if the player chose a first edition while the second was on offer."""
    rules: list[str] = []
    """The table rules of the last new game."""
    rated: bool = False
    random_seats: bool = False
    folder: str = ""
    """Where a file was last opened or saved."""
    tutorial_done: bool = False
    solved_lessons: list[str] = []
    tutor: bool = False
    told_uncompiled: bool = False
    """Whether the core was not compiled at the last start, and the player was told."""

    @property
    def preferred_edition(self) -> str:
        """Release 0.1.0 had only first editions, so one that it names was not chosen over the second."""
        return self.edition if self.edition == self.first_edition else SECOND_EDITIONS.get(self.edition, self.edition)

    def choose_edition(self, edition_id: str) -> None:
        self.edition, self.first_edition = edition_id, edition_id if edition_id in SECOND_EDITIONS else ""

    @property
    def table_rules(self) -> TableRules:
        return frozenset(rule for rule in TableRule if rule in self.rules)


class SettingsFile(JsonFile[Settings]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "settings.json", Settings)
