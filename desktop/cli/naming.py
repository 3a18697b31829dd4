"""The names of a game's players, cities and missions in the sentences that the commands print."""

from desktop.cli.replay import player_name
from desktop.ui.titles import title
from engine import Game


class EnglishNames:
    def __init__(self, game: Game) -> None:
        self._edition = game.edition
        self.players = [player_name(game, seat) for seat in range(len(game.players))]

    def city(self, city: int) -> str:
        return title(self._edition, "city", self._edition.cities[city].id, "en")

    def mission(self, mission: int) -> str:
        return title(self._edition, "mission", self._edition.missions[mission].id, "en")
