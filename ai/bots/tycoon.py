"""The strongest level: the network and the planner propose first turns, and a search with replies tests them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ai.bot import Advice, Candidate
from ai.bots.planning import PlanningBot
from ai.lookahead.outline import outline
from ai.lookahead.turns import Perspective, answered, perspective_of, replayed
from ai.planner.network_prices import NetworkPricer
from ai.planner.shortlist import Shortlist
from ai.search import Line, Opening, Stage, search
from ai.value.judge import Breadth, Judge
from ai.value.network import Network, bundled_network
from engine import Action, View
from engine.actions import Deliver
from engine.position import TURN

_WIDE = Breadth(deliveries=40, advances=6)
_EVERYTHING = Breadth(deliveries=400, advances=40)
_ALIKE = 3
"""The most first turns that open with the same action."""
_CANDIDATES = 5


@dataclass(frozen=True, slots=True)
class Effort:
    turn: tuple[Stage, ...]
    other: tuple[Stage, ...]
    """For every choice but a turn's first."""
    plans: int
    """How many plans the solver is asked for."""


FULL = Effort(
    turn=(Stage(16, 1), Stage(8, 3), Stage(5, 4), Stage(3, 5), Stage(2, 5)),
    other=(Stage(6, 1), Stage(4, 3), Stage(2, 4)),
    plans=1,
)


class Tycoon(PlanningBot):
    shortlist = Shortlist((8, 4, 3))
    work = 0.2

    def __init__(self, seed: int = 0, effort: Effort = FULL, network: Network | None = None) -> None:
        super().__init__(seed)
        self.effort = effort
        self.network = network or bundled_network()

    def best(self, view: View) -> Candidate:
        opening = self.openings(perspective_of(view))[0]
        return Candidate(opening.start.turns[0][0], opening.lead, opening.start.turns[0])

    def advise(self, view: View) -> Advice:
        judge = Judge(self.network, view.board)
        best: dict[Action, Candidate] = {}
        for opening in self.openings(perspective_of(view)):
            action = opening.start.turns[0][0]
            if action not in best and len(best) < _CANDIDATES:
                best[action] = Candidate(action, opening.lead, outline(judge, opening.start, opening.later))
        return Advice.of(best.values())

    def openings(self, perspective: Perspective, pinned: Sequence[Line] = ()) -> list[Opening]:
        """The ways to answer, best first. Any that are pinned are among them, tested as deeply as the best."""
        state = perspective.state
        judge = Judge(self.network, state.board)
        last = state.turns_left(perspective.seat) == (state.phase is TURN)
        stages = self.effort.turn if state.phase is TURN else self.effort.other
        count = (4 if last else 2) * stages[0].openings
        if state.phase is TURN:
            starts = _turns(judge, perspective, last, count) + self._planned(judge, perspective)
        else:
            starts = [line for action in state.legal_actions() for line in finishes(judge, perspective, [action])]
        # Every line has to be answered by every opponent, so more of them leave time for fewer lines.
        share = 3 / (state.seats + 1)
        stages = (Stage(count, 1),) if last else stages
        stages = tuple(Stage(max(2, round(each.openings * share)), each.lines) for each in stages)
        return search(judge, list({line.turns: line for line in (*starts, *pinned)}.values()), stages)

    def _planned(self, judge: Judge, perspective: Perspective) -> list[Line]:
        """The solver's plans. It picks its own first moves, so it may find what the network overlooks."""
        lines = []
        for plan in self.plans(perspective, NetworkPricer(judge), self.effort.plans) if self.effort.plans else ():
            if after := replayed(perspective, plan.script[0]):
                lines.append(Line(after, plan.script[:1], plan.script[1:]))
        return lines


def finishes(judge: Judge, perspective: Perspective, actions: Sequence[Action]) -> list[Line]:
    """Some actions, with the best few ways to finish the turn after them."""
    for action in actions:
        perspective = answered(perspective, action)
    if not perspective.state.mid_turn:
        return [Line(perspective, (tuple(actions),))]
    breadth = _WIDE if perspective.state.turns_left(perspective.seat) else _EVERYTHING
    played = (option.played(perspective) for option in judge.options([perspective], breadth, keep=_ALIKE)[0])
    return [Line(after, ((*actions, *rest),)) for after, rest in played]


def _turns(judge: Judge, perspective: Perspective, last: bool, count: int) -> list[Line]:
    lines: list[Line] = []
    alike: Counter[object] = Counter()
    for option in judge.options([perspective], _EVERYTHING if last else _WIDE, keep=2000 if last else 8 * count)[0]:
        first = option.first
        pair = (first.origin, first.destination) if isinstance(first, Deliver) else first
        # On the last turn, only the map and the display can still matter to the replies.
        kin = (pair, sum(walk.cities for walk in option.walks)) if last else (first,)
        if alike[kin] < (1 if last else _ALIKE) and alike[pair] < max(count // 3, 1) and len(lines) < count:
            alike.update((kin, pair))
            after, turn = option.played(perspective)
            lines.append(Line(after, (turn,)))
    return lines
