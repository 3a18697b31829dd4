"""The state of a game whose cards lie on a real table. Where a dealt game takes a hidden card, this one asks for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine import events, legality
from engine.actions import KEEP_UNKNOWN, Action, Keep, OfferMissions, Show, TurnUp
from engine.pieces import BLANK, HIDDEN
from engine.position import KEEP, SHOW, TURN_UP
from engine.refusals import Refusal, Rule
from engine.state import Log, State, replaced
from engine.view import View


@dataclass(frozen=True, slots=True)
class Unnamed:
    """The cards that have come up at the table, and that the record has yet to name."""

    count: int
    cards: tuple[str, ...]
    """The ids of those that they could be."""


class OpenState(State):
    """Its deck is empty, and its pile and offers hold `HIDDEN` for unnamed cards. `missions` are the named ones.

    The missions that the program dealt to a computer's seat are not taken from the real pile. So they never rule a
    card out, and are never ruled out themselves: a refusal would give them away.
    """

    __slots__ = ("computers", "kept")

    computers: frozenset[int]
    kept: tuple[tuple[int, ...], ...]
    """Each seat's missions in the order in which it kept them, with `HIDDEN` for those that are not named."""

    def copy(self) -> "OpenState":
        twin = OpenState()
        twin.copy_whole(self)
        twin.computers, twin.kept = self.computers, self.kept
        return twin

    def in_hindsight(self, later: "OpenState") -> "OpenState":
        """Returns this state with the missions that were shown afterwards, which their holders knew all along."""
        twin = self.copy()
        twin.missions = tuple(_named(kept[:count]) for kept, count in zip(later.kept, self.mission_counts, strict=True))
        return twin

    def view(self, seat: int | None) -> View:
        view = super().view(seat)
        view.offer = _named(view.offer)
        # At a table, a card that was put back may come round sooner than the pile's order says.
        elsewhere = {*view.missions, *view.offer}.union(*view.revealed)
        view.pile = tuple(
            HIDDEN if card in elsewhere or card in view.pile[place + 1 :] else card
            for place, card in enumerate(view.pile)
        )
        return view

    def unnamed(self) -> Unnamed | None:
        if self.phase is TURN_UP:
            return Unnamed(1, tuple(self.board.cities[city] for city in self.unseen_cities()))
        count = (self.kept if self.phase is SHOW else self.offers)[self.mover].count(HIDDEN)
        held = self._ruled_out()
        cards = (mission.id for index, mission in enumerate(self.board.missions) if index not in held)
        return Unnamed(count, tuple(cards)) if count else None

    def deal_offer(self, rng: Random) -> OfferMissions:
        """Returns missions for the mover that nobody is known to hold, and if it can, none that was put back."""
        held, under = set[int]().union(*self.missions), set(self.pile)
        free = [index for index in range(len(self.board.missions)) if index not in held]
        drawn = sorted(rng.sample(free, len(free)), key=under.__contains__)[: len(self.offers[self.mover])]
        return OfferMissions(tuple(self.board.missions[index].id for index in drawn))

    def legal_actions(self) -> Sequence[Action]:
        """Returns the mover's options. It lists no `offer` and no `show`, of which there are too many."""
        if self.phase is KEEP and (unnamed := self.unnamed()):
            return [*map(Keep, unnamed.cards), *[KEEP_UNKNOWN] * (not self.missions_public)]
        return super().legal_actions()

    def refusal(self, action: Action) -> Refusal | None:
        seat = self.mover
        if self.phase is SHOW and isinstance(action, Show):
            return self._naming_refusal(action.missions, self.kept[seat].count(HIDDEN), Rule.SHOW_COUNT)
        if self.phase is not KEEP or not isinstance(action, Keep | OfferMissions):
            return super().refusal(action)
        if HIDDEN not in self.offers[seat]:
            is_choice = isinstance(action, Keep) and action != KEEP_UNKNOWN
            return super().refusal(action) if is_choice else Refusal(Rule.OFFER_NAMED)
        if isinstance(action, OfferMissions):
            return self._naming_refusal(action.missions, len(self.offers[seat]), Rule.OFFER_COUNT)
        if action == KEEP_UNKNOWN:
            return Refusal(Rule.MISSIONS_OPEN) if self.missions_public else None
        return self._naming_refusal([action.mission], 1, Rule.OFFER_COUNT)

    def apply(self, action: Action, log: Log = None) -> None:
        index, seat = self.board.mission_index, self.mover
        if isinstance(action, TurnUp):
            self._turn_up(self.board.city_index[action.city], log)
        elif isinstance(action, OfferMissions):
            self.offers = replaced(self.offers, seat, tuple(index[mission] for mission in action.missions))
        elif isinstance(action, Show):
            self._show(tuple(index[mission] for mission in action.missions), log)
        elif isinstance(action, Keep):
            self._keep(index.get(action.mission, HIDDEN), log)
        else:
            super().apply(action, log)

    def _naming_refusal(self, missions: Sequence[str], count: int, miscounted: Rule) -> Refusal | None:
        """Returns why these can't be the mover's unnamed missions, of which there are `count`."""
        if len(missions) != count:
            return Refusal(miscounted, needed=count, covered=len(missions))
        held = self._ruled_out()
        for place, mission in enumerate(missions):
            if mission not in self.board.mission_index:
                return legality.unknown_mission(self, mission)
            if mission in missions[:place]:
                return Refusal(Rule.MISSION_TWICE, mission=mission)
            if self.board.mission_index[mission] in held:
                return Refusal(Rule.MISSION_HELD, mission=mission)
        return None

    def _ruled_out(self) -> set[int]:
        """Returns the missions that the mover can't have drawn, since their cards are known to be held."""
        people = set(range(self.seats)) - self.computers
        return {
            mission for seat in (people if self.mover in people else [self.mover]) for mission in self.missions[seat]
        }

    def _take_city(self, city: int, log: Log) -> None:
        if not self.deck_size:
            super()._take_city(city, log)
            return
        slot = self.move_city_card(city)
        self.phase = TURN_UP
        if log is not None:
            log.append(events.CityCardTaken(self.mover, city, slot, BLANK))

    def _turn_up(self, city: int, log: Log) -> None:
        slot = self.display.index(BLANK)
        self.display = (*self.display[:slot], city, *self.display[slot + 1 :])
        self.deck_size -= 1
        if log is not None:
            log.append(events.CityTurnedUp(self.mover, city, slot))
        self._advance(log)

    def _keep(self, mission: int, log: Log) -> None:
        seat = self.mover
        if HIDDEN in self.offers[seat]:
            self.offers = replaced(self.offers, seat, (mission, *self.offers[seat][1:]))
        self.kept = replaced(self.kept, seat, (*self.kept[seat], mission))
        super()._keep(mission, log)
        self.missions = tuple(map(_named, self.kept))

    def _draw_missions(self, log: Log) -> None:
        """Draws unnamed cards, even if the pile's order names them, since the table has the last word."""
        super()._draw_missions(log)
        self.offers = replaced(self.offers, self.mover, (HIDDEN,) * len(self.offers[self.mover]))

    def _show(self, missions: tuple[int, ...], log: Log) -> None:
        seat, shown = self.mover, iter(missions)
        self.kept = replaced(self.kept, seat, tuple(next(shown) if one == HIDDEN else one for one in self.kept[seat]))
        self.missions = tuple(map(_named, self.kept))
        if log is not None:
            log.append(events.MissionsShown(seat, missions))
        self._end_game(log)

    def _end_game(self, log: Log) -> None:
        if waiting := [seat for seat, kept in enumerate(self.kept) if HIDDEN in kept]:
            self.phase, self.mover = SHOW, waiting[0]
        else:
            super()._end_game(log)


def opened(dealt: State, computers: frozenset[int]) -> OpenState:
    """Returns a state at its first choice, without the cards that lie face down."""
    state = OpenState()
    state.copy_whole(dealt)
    state.computers, state.kept = computers, dealt.missions
    state.deck, state.deck_size = (), len(dealt.unseen_cities())
    state.offers = ((HIDDEN, HIDDEN),) * state.seats
    state.pile = (HIDDEN,) * (len(state.board.missions) - 2 * state.seats)
    state.known_piles = (state.pile,) * state.seats
    return state


def _named(missions: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(mission for mission in missions if mission != HIDDEN)
