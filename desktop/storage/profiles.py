"""The people who play on this computer. A profile is only a name and an id; its games name the id."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from desktop.storage.files import JsonFile
from engine import Player
from engine.formats.record import HUMAN

_FIRST = "first"


class Profile(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    name: str = ""
    """The first profile has none until it is given one."""


class Profiles(BaseModel):
    """Fields that a later release adds are kept."""

    model_config = ConfigDict(extra="allow")

    version: int = 1
    chosen: str = _FIRST
    people: list[Profile] = []

    def model_post_init(self, context: object) -> None:
        self.people = self.people or [Profile(id=_FIRST)]

    @property
    def current(self) -> Profile:
        return next((profile for profile in self.people if profile.id == self.chosen), self.people[0])

    def named(self, name: str) -> Profile | None:
        return next((profile for profile in self.people if profile.name.casefold() == name.casefold()), None)

    def add(self, name: str) -> Profile:
        self.people.append(Profile(id=secrets.token_hex(6), name=name))
        return self.people[-1]

    def remove(self, profile: Profile) -> None:
        """Its games stay on the disk."""
        self.people.remove(profile)
        self.people = self.people or [Profile(id=secrets.token_hex(6))]

    def seat(self, players: Sequence[Player]) -> list[Profile | None]:
        """Each seat's profile. A new name makes one, and a nameless first person is the current one.

        While the only profile has no name, it takes the first person's.
        """
        seated: list[Profile | None] = [None] * len(players)
        people = [seat for seat, player in enumerate(players) if player.control == HUMAN]
        if people and [profile.name for profile in self.people] == [""]:  # It may have stars and games already.
            self.current.name = players[people[0]].name
        for seat in [seat for seat in people if players[seat].name] + people[:1]:
            name = players[seat].name
            profile = (self.named(name) or self.add(name)) if name else self.current
            if profile not in seated:
                seated[seat] = profile
        if self.current not in seated:
            self.chosen = next((profile.id for profile in seated if profile), self.chosen)
        return seated


class ProfilesFile(JsonFile[Profiles]):
    def __init__(self, home: Path) -> None:
        super().__init__(home / "profiles.json", Profiles)

    def _merge(self, stored: Profiles) -> dict[str, object]:
        """Take over the profiles that another window has added, renamed or removed, unless they changed here too."""
        before, theirs = ({profile.id: profile for profile in one.people} for one in (self._before, stored))
        people = []
        for profile in self.values.people:
            other = theirs.pop(profile.id, None)
            if profile != before.get(profile.id):
                people.append(profile)
            elif other is not None:
                profile.name = other.name
                people.append(profile)
        people += [profile for profile in theirs.values() if profile.id not in before]
        self.values.people = people or self.values.people
        return super()._merge(stored)
