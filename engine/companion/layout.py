"""What lies open on a real table before the first choice, as far as it has been entered.

An unfinished set-up is saved as a record without actions. Stand-ins fill the gaps of its deal, and its note
`setting_up` lists them.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.board import Board
from engine.formats.edition import Edition
from engine.formats.record import Deal, Player
from engine.game import Game
from engine.pieces import DISPLAY_SIZE, KINDS, Face
from engine.setup import Shuffle


class Component(Enum):
    """The values are the fields of a deal."""

    TILE = "tiles"
    TRACK = "tracks"
    CARD = "cities"


class Slot(NamedTuple):
    """A place for one piece: a city's tile, a `Kind`'s track, or a card of the display and then of each seat."""

    component: Component
    number: int


class Asked(Enum):
    PIECE = auto()
    """A tile's front, a track or a card is asked for."""
    BACK = auto()
    """Tiles with that front have different backs."""
    HOLDER = auto()
    """Every tile like the chosen one lies elsewhere, so one of those cities must swap."""


class SlotQuestion(NamedTuple):
    slot: Slot
    asked: Asked = Asked.PIECE
    among: tuple[int, ...] = ()
    """The earlier answers have left these pieces."""


@dataclass(frozen=True)
class TableLayout:
    """Pieces are indices into the board's tiles, tracks or cities."""

    board: Board
    seats: int
    entered: Mapping[Slot, int]

    @classmethod
    def of(cls, game: Game) -> "TableLayout":
        """Returns what an open game's deal holds, without the stand-ins of an unfinished set-up."""
        empty = cls(game.edition.board, len(game.players), {})
        deal, gaps = game.header.deal.indexed(empty.board), game.header.setting_up if is_being_set_up(game) else ()
        pieces = zip(empty.slots(), (*deal.tiles, *deal.tracks, *deal.cities), strict=True)
        return replace(empty, entered={slot: piece for slot, piece in pieces if empty._path(slot) not in (gaps or ())})

    def slots(self, *components: Component) -> list[Slot]:
        """Returns the slots of these components, or all, in the order in which they are asked for."""
        counts = zip(Component, (len(self.board.cities), len(KINDS), DISPLAY_SIZE + self.seats), strict=True)
        return [Slot(one, at) for one, count in counts if one in (components or Component) for at in range(count)]

    def gaps(self) -> list[Slot]:
        return [slot for slot in self.slots() if slot not in self.entered]

    def holders(self, component: Component) -> dict[int, Slot]:
        """Returns the slot of each piece that is used."""
        return {piece: slot for slot, piece in self.entered.items() if slot.component is component}

    def answers(self, question: SlotQuestion) -> list[tuple[int, ...]]:
        """Returns the pieces that each answer stands for.

        For an empty slot the used pieces drop out, and an answer without any keeps its place in the list.
        """
        slot, tiles = question.slot, self.board.tiles
        if question.asked is Asked.BACK:
            return _grouped(question.among, lambda tile: _looks(tiles[tile][1]))
        if question.asked is Asked.HOLDER:
            return [(tile,) for tile in question.among]
        groups: list[tuple[int, ...]] = [(piece,) for piece in self._pieces(slot.component)]
        if slot.component is Component.TILE:
            groups = _grouped(range(len(tiles)), lambda tile: _looks(tiles[tile][0]))
        used = {} if slot in self.entered else self.holders(slot.component)
        return [tuple(piece for piece in group if piece not in used) for group in groups]

    def answered(self, question: SlotQuestion, pieces: tuple[int, ...]) -> "TableLayout | SlotQuestion":
        """Returns the layout after one of the `answers`, or the question that must follow it."""
        slot, holders = question.slot, self.holders(question.slot.component)
        if slot.component is Component.TILE and len({_looks(self.board.tiles[tile][1]) for tile in pieces}) > 1:
            return SlotQuestion(slot, Asked.BACK, pieces)
        if self.entered.get(slot) in pieces:
            return self
        if unused := [piece for piece in pieces if piece not in holders]:
            return replace(self, entered={**self.entered, slot: unused[0]})
        if len(pieces) > 1:
            return SlotQuestion(slot, Asked.HOLDER, pieces)
        return replace(self, entered={**self.entered, slot: pieces[0], holders[pieces[0]]: self.entered[slot]})

    def dealt(self, rng: Random) -> "TableLayout":
        """Returns the layout with an unused piece, drawn at random, in each gap."""
        entered = dict(self.entered)
        for component in Component:
            gaps, used = [slot for slot in self.slots(component) if slot not in entered], self.holders(component)
            unused = [piece for piece in self._pieces(component) if piece not in used]
            entered.update(zip(gaps, rng.sample(unused, len(gaps)), strict=True))
        return replace(self, entered=entered)

    def deal(self) -> Deal:
        """Returns the open deal, with stand-ins in any gaps."""
        entered = self.dealt(Random(0)).entered
        tiles, tracks, cities = (tuple(entered[slot] for slot in self.slots(one)) for one in Component)
        return Deal.opened(self.board, Shuffle(tiles, tracks, cities, ()), self.seats)

    def noted_in(self, game: Game) -> Game:
        """Returns a game that is being set up, with this layout in place of its own."""
        notes = {"deal": self.deal(), "setting_up": tuple(map(self._path, self.gaps()))}
        return Game(game.record().model_copy(update=notes))

    def _pieces(self, component: Component) -> range:
        board = self.board
        counts = dict(zip(Component, map(len, (board.tiles, board.tracks, board.cities)), strict=True))
        return range(counts[component])

    def _path(self, slot: Slot) -> str:
        """Returns where a slot is in a record's deal."""
        if slot.component is Component.CARD:
            return f"cities[{slot.number}]"
        is_tile = slot.component is Component.TILE
        return f"{slot.component.value}.{self.board.cities[slot.number] if is_tile else KINDS[slot.number].word}"


def begin_set_up(edition: Edition, players: Sequence[Player], rules: Iterable[str] = ()) -> Game:
    """Returns a game at a real table, of which nothing is entered yet."""
    empty = TableLayout(edition.board, len(players), {})
    return empty.noted_in(Game.from_deal(edition, players, empty.deal(), rules))


def is_being_set_up(game: Game) -> bool:
    return game.is_open and game.header.setting_up is not None and not game.moves


def _looks(face: Face) -> tuple[int, ...]:
    """Returns what tells one face from another. The order of its demands plays no part in the game."""
    return face.supply, *sorted(face.demands), face.cubes


def _grouped(pieces: Iterable[int], looks: Callable[[int], tuple[int, ...]]) -> list[tuple[int, ...]]:
    groups: dict[tuple[int, ...], tuple[int, ...]] = {}
    for piece in sorted(pieces, key=looks):
        groups[looks(piece)] = (*groups.get(looks(piece), ()), piece)
    return list(groups.values())
