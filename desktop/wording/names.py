"""What things and players are called. Everything here is plain text: escape it before it goes into a tooltip."""

from collections.abc import Sequence
from typing import assert_never

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QColor

from ai.bots.styles.style import style_of
from desktop.storage.seating import who_plays
from desktop.ui import language, theme
from desktop.ui.direction import ISOLATE, isolated
from desktop.ui.titles import one_line, title
from desktop.wording.levels import level_words
from desktop.wording.missions import mission_words, ports_goal
from engine import Edition, Player
from engine.formats.record import HUMAN
from engine.missions import Counts
from engine.pieces import BLANK, KINDS, Good, Kind, Lane, Reward, Space, Triple, members

tr = language.translator("Names")
_LONGEST_NAME = 40


def plain(text: str, limit: int = _LONGEST_NAME) -> str:
    """Returns someone's text on one line of bounded length, fit to be put in a sentence."""
    line = one_line(text[: 20 * limit])
    return isolated(line if len(line) <= limit else line[: limit - 1] + "…")


def listed(names: Sequence[str]) -> str:
    """Joins names as a sentence does, with "and" before the last."""
    return QLocale().createSeparatedList(list(names))


def player_colours(players: Sequence[Player]) -> list[QColor]:
    """Returns each seat's own colour, or the first free one where it has none."""
    free = dict(theme.PLAYER_COLOURS)
    chosen = [free.pop(player.colour or "", None) for player in players]
    return [free.pop(next(iter(free))) if colour is None else colour for colour in chosen]


def level_name(control: str) -> str:
    if control == HUMAN:
        return tr("Person")
    words = level_words().get(control)
    return words[0] if words else plain(control).capitalize()


def good_name(good: Good) -> str:
    return (tr("coal"), tr("timber"), tr("wool"), tr("copper"))[good]


def good_as_object(good: Good) -> str:
    """Returns a good's name as in "carry wool", where Czech has the accusative."""
    return (
        QCoreApplication.translate("GoodAsObject", "coal"),
        QCoreApplication.translate("GoodAsObject", "timber"),
        QCoreApplication.translate("GoodAsObject", "wool"),
        QCoreApplication.translate("GoodAsObject", "copper"),
    )[good]


def good_after_amount(good: Good) -> str:
    """Returns a good's name as in "two cubes of wool", where Czech has the genitive."""
    return (
        QCoreApplication.translate("GoodAfterAmount", "coal"),
        QCoreApplication.translate("GoodAfterAmount", "timber"),
        QCoreApplication.translate("GoodAfterAmount", "wool"),
        QCoreApplication.translate("GoodAfterAmount", "copper"),
    )[good]


def kind_name(kind: Kind) -> str:
    return (tr("Road"), tr("Rail"), tr("Sea"))[kind]


def track_name(kind: Kind) -> str:
    return (tr("Road track"), tr("Rail track"), tr("Sea track"))[kind]


def vehicle_name(kind: Kind) -> str:
    return (tr("Lorry"), tr("Train"), tr("Ship"))[kind]


def lane_name(lane: Lane) -> str:
    return (tr("Upper lane"), tr("Lower lane"))[lane]


def cards_name(kind: Kind, count: int) -> str:
    return (tr("%n road card(s)", None, count), tr("%n rail card(s)", None, count), tr("%n sea card(s)", None, count))[
        kind
    ].replace(f"{count} ", f"{count}\N{NO-BREAK SPACE}")


def hand_name(cards: Triple) -> str:
    return ", ".join(cards_name(kind, cards[kind]) for kind in KINDS if cards[kind]) or tr("no cards")


def short_hand_name(cards: Triple) -> str:
    """Names a hand briefly, for places where it is plain that cards are meant."""
    kinds = tr("{count} road"), tr("{count} rail"), tr("{count} sea")
    held = [kinds[kind].format(count=cards[kind]).replace(" ", "\N{NO-BREAK SPACE}") for kind in KINDS if cards[kind]]
    return ", ".join(held) or tr("no cards")


def points_name(points: int) -> str:
    return tr("%n point(s)", None, points)


def space_name(space: Space) -> str:
    """Names what a space of a track gives."""
    match space.gives:
        case Reward.POINTS:
            return points_name(space.points) if space.points else tr("nothing")
        case Reward.CARD:
            assert space.card is not None
            return cards_name(space.card, 1)
        case Reward.CITY:
            return tr("a city card")
        case Reward.MISSION:
            return tr("a mission")
        case _:
            assert_never(space.gives)


class Names:
    """The names in one game, in the present language."""

    def __init__(self, edition: Edition, players: Sequence[Player]) -> None:
        self._edition = edition
        self._language = language.current()
        self._cities = [plain(title(edition, "city", city.id, self._language)) for city in edition.cities]
        self.players = [
            plain(player.name, 24) or tr("Player {number}").format(number=seat + 1)
            for seat, player in enumerate(players)
        ]
        self.levels = ["" if who == HUMAN else level_name(who) for who in map(who_plays, players)]
        """Each seat's level, which is empty for a person."""
        self.styles = [style_of(player) for player in players]
        self.colours = player_colours(players)
        initials = [name.removeprefix(ISOLATE)[0].upper()[0] for name in self.players]
        self.letters = initials if len(set(initials)) == len(players) else list("12345")
        """What tells the players' pieces apart without colour."""

    def city(self, city: int) -> str:
        return tr("Blank card") if city == BLANK else self._cities[city]

    def city_by_id(self, city: str) -> str:
        return self.city(self._edition.board.city_index.get(city, BLANK))

    def mission(self, mission: int) -> str:
        return plain(title(self._edition, "mission", self._edition.missions[mission].id, self._language))

    def goal(self, index: int) -> str:
        """Says what a mission counts."""
        board = self._edition.board
        mission = board.missions[index]
        if mission.counts is Counts.CITIES and mission.cities == board.routes.ports:
            return ports_goal()
        return mission_words(mission.counts).goal.format(
            cities=", ".join(self._cities[city] for city in members(mission.cities)),
            good="" if mission.good is None else good_after_amount(mission.good),
        )
