"""The people who play on this computer. A profile is only a name and an id; its games name the id."""

import secrets
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from pydantic import BaseModel

from desktop.storage.files import JsonFile, damaged_copies
from engine import Player
from engine.formats.record import HUMAN

FIRST = "first"


class Profile(BaseModel, extra="allow"):
    id: str
    name: str = ""
    """The first profile has no name until it is given one."""


class Profiles(BaseModel, extra="allow"):
    version: int = 1
    chosen: str = FIRST
    people: list[Profile] = []
    recovered_after: list[str] | None = None
    """The damaged copies of this file whose profiles have been recovered."""
    _was_empty: bool = False

    def model_post_init(self, context: object) -> None:
        self._was_empty = not self.people
        self.people = self.people or [Profile(id=FIRST)]

    @property
    def current(self) -> Profile:
        return self.with_id(self.chosen) or self.people[0]

    def with_id(self, key: str | None) -> Profile | None:
        return next((profile for profile in self.people if profile.id == key), None)

    def named(self, name: str) -> Profile | None:
        """Returns the profile of that name in any letter case, and the current one before any other."""
        people = self.current, *self.people
        return next((profile for profile in people if profile.name.casefold() == name.casefold()), None)

    def add(self, name: str) -> Profile:
        self.people.append(Profile(id=secrets.token_hex(6), name=name))
        return self.people[-1]

    def remove(self, profile: Profile) -> None:
        """Takes it off the list. Its games stay on the disk."""
        self.people.remove(profile)
        self.people = self.people or [Profile(id=secrets.token_hex(6))]

    def known(self, players: Sequence[Player]) -> list[Profile | None]:
        """Returns the profile that each seat has already, by its id or else by its name. None sits twice.

        The first person without a name is the nameless profile or, if there is none and they play alone, the current.
        """
        seated: list[Profile | None] = [None] * len(players)
        people = [seat for seat, player in enumerate(players) if player.control == HUMAN]
        for seat in sorted(people, key=lambda seat: players[seat].profile is None):
            player = players[seat]
            profile = self.with_id(player.profile) or self.named(player.name)
            if profile is None and not player.name and len(people) == 1:
                profile = self.current
            seated[seat] = None if profile in seated else profile
        return seated

    def seat(self, players: Sequence[Player]) -> list[Profile | None]:
        """Returns each seat's profile, after making one for each new name. One of them becomes the current one."""
        for player, profile in zip(players, self.known(players), strict=True):
            if player.control == HUMAN and player.name and not profile and not self.named(player.name):
                self.add(player.name)
        seated = self.known(players)
        if self.current not in seated:
            self.chosen = next((profile.id for profile in seated if profile), self.chosen)
        return seated

    def recover(self, names: Mapping[str, str]) -> list[Profile]:
        """Adds the profiles that are missing, from their names by id, the latest player's first. Returns those."""
        if self._was_empty and names:
            self.people, self.chosen, self._was_empty = [], next(iter(names)), False
        found = [Profile(id=key, name=name) for key, name in names.items() if self.with_id(key) is None]
        for profile in found:
            taken = {one.name.casefold() for one in self.people if one.name}
            numbered = (profile.name if number == 1 else f"{profile.name} {number}" for number in count(1))
            profile.name = next(name for name in numbered if name.casefold() not in taken)
            self.people.append(profile)
        return found


class ProfilesFile(JsonFile[Profiles]):
    def __init__(self, home: Path, *, read_only: bool = False) -> None:
        super().__init__(home / "profiles.json", Profiles, read_only=read_only)

    def may_have_lost_profiles(self) -> bool:
        """Tells whether the file lists nobody, or has been set aside since the profiles were last recovered."""
        dealt_with = set(self.values.recovered_after or ())
        return self.values._was_empty or not dealt_with.issuperset(damaged_copies(self.path))
