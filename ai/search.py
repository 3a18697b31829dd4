"""Testing first turns: the engine plays each on, with the opponents' likely replies, and the network judges the ends.

It is a beam search that narrows to fewer first turns as it goes deeper. Its effort is counted in positions.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, zip_longest
from random import Random
from statistics import fmean
from typing import NamedTuple

from ai.lookahead.turns import Perspective, replayed, settle
from ai.value.choices import choices
from ai.value.judge import GLANCE, Breadth, Judge
from ai.value.odds import doubt, lead_of
from engine import Action
from engine.pieces import BLANK
from engine.position import KEEP, TURN
from engine.setup import shuffled
from engine.state import State

Script = tuple[tuple[Action, ...], ...]
"""A plan's later turns."""

_REPLY = Breadth(deliveries=4, advances=2)
_CHILDREN = 4
_OWN_DOUBT = 0.3
_TRUST = 0.7
"""How far a deeper value replaces the one before. Some of the older stays, because the replies are only guesses."""


class Stage(NamedTuple):
    """One more turn of looking ahead."""

    openings: int
    """The first turns that are still followed."""
    lines: int
    """The continuations kept for each."""


@dataclass(eq=False, slots=True)
class Line:
    stand: Perspective
    turns: Script
    """The seat's own actions so far."""
    script: Script = ()
    """What the planner would do next."""
    pinned: bool = False
    """Whether this opening is followed to the end, however bad it looks."""
    guessed: tuple[float, ...] = ()
    """For each seat, the part of its total that is not believed."""
    totals: Sequence[float] = ()
    lead: float = 0.0
    """The seat's expected final score, less that of the rival who will probably do best."""


@dataclass(eq=False, slots=True)
class Opening:
    """A first turn, or a choice between turns."""

    start: Line
    lines: list[Line]
    """Best first."""
    lead: float = 0.0
    depth: int = 0

    @property
    def later(self) -> Script:
        """The turns that would best follow."""
        return self.lines[0].turns[1:]


def search(judge: Judge, starts: Sequence[Line], stages: Sequence[Stage]) -> list[Opening]:
    """The openings, best first. One that was dropped early never outranks one that was followed further."""
    _rate(judge, starts)
    deck = _plain_deck(starts[0].stand.state)
    openings = [Opening(line, [line], line.lead) for line in starts]
    alive = openings
    for stage in stages:
        alive.sort(key=lambda opening: -opening.lead)
        alive = [
            each
            for rank, each in enumerate(alive)
            if rank < stage.openings or each.start.pinned or each.lines[0].script
        ]
        if len(alive) < 2 or all(opening.lines[0].stand.state.over for opening in alive):
            break
        kept = [[line for rank, line in enumerate(each.lines) if rank < stage.lines or line.script] for each in alive]
        following = iter(_continued(judge, [line for lines in kept for line in lines], deck))
        before = fmean(opening.lead for opening in alive)
        for opening, lines in zip(alive, kept, strict=True):
            opening.lines = _distinct([child for _ in lines for child in next(following)])
            best = opening.lines[0]
            opening.lead += (1.0 if best.stand.state.over else _TRUST) * (best.lead - opening.lead)
            opening.depth += 1
        if alive[0].lines[0].stand.state.turns_left(starts[0].stand.seat) > 1:
            # Picking the best of many guesses flatters them all. Taking that off keeps the leads fit for win chances.
            flattery = fmean(opening.lead for opening in alive) - before
            for opening in alive:
                opening.lead -= flattery
    openings.sort(key=lambda opening: (-opening.depth, -opening.lead))
    for better, worse in pairwise(openings):
        worse.lead = min(worse.lead, better.lead)
    return openings


def _rate(judge: Judge, lines: Sequence[Line]) -> None:
    for line, totals in zip(lines, _totals(judge, [line.stand for line in lines]), strict=True):
        line.totals = totals
        counted = [total - guessed for total, guessed in zip_longest(totals, line.guessed, fillvalue=0.0)]
        line.lead = lead_of(counted, line.stand.seat, doubt_of(line.stand))


def _totals(judge: Judge, stands: Sequence[Perspective]) -> list[list[float]]:
    """For each stand, every seat's expected final score."""
    everyone = [
        Perspective(state, other, missions if other == seat else ())
        for state, seat, missions in stands
        for other in range(state.seats)
    ]
    totals = iter(judge.totals(everyone))
    return [list(islice(totals, stand.state.seats)) for stand in stands]


def _guessed(line: Line, replied: Perspective, totals: list[float]) -> tuple[float, ...]:
    """Add what the guessed replies have done to each seat's prospects, as far as that is not to be believed.

    An opponent that does badly by its own reply is the guess's fault. A search that believed it would seek out
    such lines, and play for mistakes. A last turn is different: there the best reply is known.
    """
    state, seat, _ = replied
    doubted = [float(state.turns_left(other) > 0) for other in range(state.seats)]
    doubted[seat] *= _OWN_DOUBT
    before = line.guessed or (0.0,) * state.seats
    return tuple(
        guessed + share * (after - earlier)
        for guessed, share, after, earlier in zip(before, doubted, totals, line.totals, strict=True)
    )


def doubt_of(stand: Perspective) -> float:
    return doubt(stand.state, sum(stand.state.mission_counts) - len(stand.missions))


def _continued(judge: Judge, lines: list[Line], deck: tuple[int, ...]) -> list[list[Line]]:
    """For each line, the best few ways on, after the replies."""
    stands = _replied(judge, [line.stand for line in lines], deck)
    going = [stand for stand in stands if not stand.state.over]
    options = iter(judge.options(going, GLANCE, _CHILDREN) if going else ())
    families = []
    for line, stand, totals in zip(lines, stands, _totals(judge, stands), strict=True):
        guessed = _guessed(line, stand, totals)
        if stand.state.over:
            families.append([Line(stand, line.turns, guessed=guessed)])
            continue
        children = []
        if line.script and (after := replayed(stand, line.script[0])):
            children.append(Line(after, (*line.turns, line.script[0]), line.script[1:], guessed=guessed))
        for option in next(options):
            after, turn = option.played(stand)
            children.append(Line(after, (*line.turns, turn), guessed=guessed))
        families.append(children)
    _rate(judge, [child for children in families for child in children])
    return families


def _plain_deck(state: State) -> tuple[int, ...]:
    """The city cards that nobody has seen, the least lucky for anyone first: those of cities without posts."""
    seen = set(state.display).union(*state.city_cards)
    unseen = shuffled([city for city in range(len(state.board.cities)) if city not in seen], Random(0))
    return tuple(sorted(unseen, key=lambda city: sum(present >> city & 1 for present in state.present)))


def _turn_up(state: State, deck: tuple[int, ...]) -> None:
    """Replace the blanks that stand for cards not turned up yet. Left there, they would starve everyone of steps."""
    if BLANK in state.display:
        seen = set(state.display).union(*state.city_cards)
        cards = (city for city in deck if city not in seen)
        state.display = tuple(next(cards, BLANK) if city == BLANK else city for city in state.display)


def _replied(judge: Judge, stands: list[Perspective], deck: tuple[int, ...]) -> list[Perspective]:
    """Play on to each seat's next turn. Opponents play by the network, as if they had no mission in mind."""
    stands = [stand._replace(state=stand.state.copy()) for stand in stands]
    while True:
        turns, questions = [], []
        for state, seat, missions in stands:
            _turn_up(state, deck)
            while state.phase is KEEP:
                state.apply(state.legal_actions()[0])
            if state.phase is TURN and state.mover != seat:
                turns.append(Perspective(state, state.mover, ()))
            elif state.phase is not TURN and not state.over:
                questions.append(Perspective(state, state.mover, missions if state.mover == seat else ()))
        if questions:
            for stand, answers in zip(questions, choices(judge, questions, _REPLY), strict=True):
                stand.state.apply(answers[0].action)
        elif turns:
            for stand, (option,) in zip(turns, judge.options(turns, _REPLY, keep=1), strict=True):
                assert option.first is not None
                stand.state.apply(option.first)
                settle(stand.state, option.walks)
        else:
            return stands


def _distinct(lines: list[Line]) -> list[Line]:
    """Best first, without those that only reach the same position another way."""
    found: dict[tuple[object, ...], Line] = {}
    for line in sorted(lines, key=lambda line: (-line.lead, not line.script)):
        state, seat, _ = line.stand
        key = state.hands[seat], state.markers[seat], state.lanes[seat], state.display, *state.wanted, *state.cubes
        found.setdefault(key, line)
    return list(found.values())
