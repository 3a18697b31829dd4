"""The player's folder as a whole: it opens each part, and recovers the profiles if their file was damaged."""

from contextlib import suppress
from pathlib import Path

from desktop.storage.files import damaged_copies, sweep
from desktop.storage.games import GameFolder
from desktop.storage.maps import MapFolder
from desktop.storage.migration import migrate_settings
from desktop.storage.profiles import FIRST, Profile, ProfilesFile
from desktop.storage.results import ResultsFile
from desktop.storage.reviews import ReviewFolder
from desktop.storage.settings import SettingsFile
from engine import Player
from engine.formats.record import HUMAN
from engine.pieces import MAX_PLAYERS

_COLOUR_NAMES = {"Blue", "Red", "Green", "Yellow", "Violet", "Modrý", "Červený", "Zelený", "Žlutý", "Fialový"}
"""A player without a name has one of these in a record, depending on the language."""


def recover_profiles(file: ProfilesFile, games: GameFolder, *more: str) -> list[Profile]:
    """Restores each profile that a game names, and those with `more` ids, if the file may have lost any.

    Each gets the name that it had in its latest game. Returns those that were missing.
    """
    if not file.may_have_lost_profiles():
        return []
    names: dict[str, str] = {}
    for key, name in [*games.people(), *((key, "") for key in more)]:
        names[key] = names.get(key) or ("" if name in _COLOUR_NAMES else name)
    file.values.recovered_after = damaged_copies(file.path) or None
    return file.values.recover(names)


class PlayerFolder:
    """Only the folder's one window opens it like this, since opening may move and write files."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.settings_file, self.profiles_file = SettingsFile(home), ProfilesFile(home)
        self.results_file = ResultsFile(home)
        self.settings, self.profiles = self.settings_file.values, self.profiles_file.values
        self.results = self.results_file.values
        self.games, self.reviews, self.maps = GameFolder(home), ReviewFolder(home), MapFolder(home)
        for folder in (home, self.games.folder, self.reviews.folder, self.maps.folder, self.maps.unsaved_folder):
            sweep(folder)
        self.recovered = recover_profiles(self.profiles_file, self.games, *self.results.puzzles)
        """The profiles that were recovered, until the player has seen the list."""
        if self.recovered and [one.id for one in self.profiles.people] == [FIRST]:  # There is nothing to choose.
            self.recovered = []
            with suppress(OSError):  # The next start would only recover it again.
                self.profiles_file.save()
        migrate_settings(self.settings, self.profiles)

    def last_players(self) -> list[Player]:
        """Returns the players of the last new game. Each person has their profile, and the name that it has now."""
        players = list(self.settings.players)
        for seat, key in enumerate((self.settings.seated or [])[: len(players)]):
            if key:
                profile = self.profiles.with_id(key)
                update = {"name": profile.name, "profile": key} if profile else {"name": ""}
                players[seat] = players[seat].model_copy(update=update)
        return players

    def seat_current_profile(self) -> None:
        """Offers the current profile as the next game's first person, unless it has a seat already."""
        settings, current = self.settings, self.profiles.current
        settings.players = settings.players or [Player(name="", control=HUMAN), Player(name="", control="apprentice")]
        seated = settings.seated = [*(settings.seated or []), *[""] * MAX_PLAYERS][: len(settings.players)]
        people = [seat for seat, player in enumerate(settings.players) if player.control == HUMAN]
        if people and current.id not in seated:
            seated[people[0]] = current.id

    def has_results(self, profile: Profile) -> bool:
        return bool(self.results.tried(profile.id)) or self.games.naming("profile", profile.id) is not None

    def take_set_aside(self) -> list[Path]:
        """Returns the files that were moved to `damaged` since the last call."""
        moved = []
        for part in (self.settings_file, self.profiles_file, self.results_file, self.games, self.reviews):
            moved += part.set_aside
            part.set_aside.clear()
        return moved
