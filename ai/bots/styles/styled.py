"""How much a style likes a move, over and above what the move is worth, and a level that plays by it.

The weights make a style plain to see, and cost `instinct` a point or two a game (`tests/benchmarks/styles.py`).
"""

from itertools import takewhile
from typing import assert_never

from ai.bot import Advice, Adviser, Candidate
from ai.bots.instinct import candidate_of
from ai.bots.styles.style import PlayStyle
from ai.bots.whole_turn import WholeTurnBot
from ai.compiled import Breadth, CoreState, Option
from ai.core.evaluator import CARDS_SOURCE, LEVEL3_SOURCE, MISSIONS_SOURCE, TRACKS_SOURCE
from ai.search.effort import Effort
from ai.search.moves import move_of
from ai.search.network import Network, known_to, network_for
from ai.search.root_moves import RootSearch, copied
from engine import View
from engine.actions import ChooseLane, Step
from engine.core.moves import DELIVERS, NOTHING
from engine.pieces import Kind
from engine.position import KEEP, TURN

_MANY = Breadth(walks=32, endings=6, deliveries=28, alike=5, moves=100)


class Appeal:
    """It rates the moves of one view. Only the differences between them mean anything."""

    def __init__(self, style: PlayStyle, network: Network, view: View) -> None:
        self._style, self._network, self._view = style, network, view
        self._before, self._after = CoreState(network.tables), CoreState(network.tables)
        self._before.copy_from(network.load(view, known_to(view), view.offer))
        self._unit = network.evaluator.scales.unit
        self._others = [seat for seat in range(view.seats) if seat != view.mover]

    @staticmethod
    def applies(view: View) -> bool:
        """Tells whether a style has a say. The last turn is played to win, and nobody sees which mission is kept."""
        return view.phase is not KEEP and view.turns_left(view.mover) > (view.phase is TURN)

    def of(self, option: Option) -> int:
        """Returns the appeal in the core's fractions of a point."""
        return round(self._liking(option))

    def _liking(self, option: Option) -> float:
        view, move, unit = self._view, option.move, self._unit
        delivers = move.does == DELIVERS
        match self._style:
            case PlayStyle.TRACKS:
                steps = sum(node // 2 for node in move.after.nodes)
                return 0.4 * unit * steps + 0.45 * self._expected(option, TRACKS_SOURCE)
            case PlayStyle.CITIES:
                upgrades = delivers and view.nearly_upgraded() >> move.destination & 1
                return 2.2 * unit * upgrades + 0.6 * self._expected(option, LEVEL3_SOURCE)
            case PlayStyle.SEA:
                return unit * (4 * move.paid[Kind.SEA] + 1.8 * move.after.hand[Kind.SEA])
            case PlayStyle.BLOCKING:
                theirs = sum(option.totals[seat] for seat in self._others) / len(self._others)
                return (unit * self._hindrance(move.origin, move.destination) if delivers else 0) - theirs
            case PlayStyle.MISSIONS:
                return 1.5 * unit * move.after.missions_due + 0.25 * self._expected(option, MISSIONS_SOURCE)
            case PlayStyle.CITY_CARDS:
                won = move.after.cities_due + (move.city != NOTHING)
                return 2.4 * unit * won + 0.4 * self._expected(option, CARDS_SOURCE)
            case _:
                assert_never(self._style)

    def _expected(self, option: Option, source: int) -> int:
        """Returns the mover's final points from one source."""
        evaluator, mover = self._network.evaluator, self._view.mover
        self._after.copy_from(self._before)
        self._after.play(option.move)
        evaluator.total_of(self._after, mover)
        return evaluator.source(source, self._after.seats[mover].holdings)

    def _hindrance(self, origin: int, destination: int) -> int:
        """Counts one for a cube that another could have carried, and one for a city whose card another holds."""
        view = self._view
        shared = any(view.present[seat] >> origin & 1 for seat in self._others)
        return shared + any(destination in view.city_cards[seat] for seat in self._others)


class StyledBot(WholeTurnBot):
    """The network judges the level's own move. Another is played if its appeal outweighs how far its worth differs.

    A better move differs too, so the level stays about as strong as it was.
    """

    def __init__(self, level: Adviser, style: PlayStyle) -> None:
        super().__init__()
        self._level, self._style = level, style

    def advise(self, view: View) -> Advice:
        level = self._level
        own = level.best(view) if isinstance(level, WholeTurnBot) else level.advise(view).candidates[0]
        if not Appeal.applies(view):
            return Advice.of([own])
        network = network_for(view.board)
        plain, appeal = _judged(network, view, own), Appeal(self._style, network, view)
        options = [plain, *map(copied, network.options(view, known_to(view), view.offer, _MANY))]
        chosen = max(options, key=lambda option: appeal.of(option) - abs(option.worth - plain.worth))
        return Advice.of([own if chosen is plain else candidate_of(view, chosen)])


def _judged(network: Network, view: View, candidate: Candidate) -> Option:
    """Returns a candidate's turn as one of the network's options, with the city cards won still to be chosen."""
    begun = [candidate.action, *takewhile(lambda action: isinstance(action, ChooseLane | Step), candidate.plan[1:])]
    search = RootSearch(network, view, Effort(0, determinisations=1))
    option = Option()
    move = option.move = move_of(search.perspective.state, search.finishes(begun)[0])
    if move.city != NOTHING and candidate.action not in view.board.city_takes:
        move.city = NOTHING
        move.after.cities_due += 1
    state = network.load(view, known_to(view), view.offer)
    network.evaluator.fix_final_missions(state)
    network.chooser.judge(state, option)
    return option
