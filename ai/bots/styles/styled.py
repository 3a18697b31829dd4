"""A level with a style. It stays about as strong, since it swaps its own move only for one that is about as good."""

from itertools import takewhile

from ai.bot import Advice, Adviser, Candidate
from ai.bots.instinct import candidate_of
from ai.bots.styles.appeal import Appeal
from ai.bots.styles.style import PlayStyle
from ai.bots.whole_turn import WholeTurnBot
from ai.compiled import Breadth, Option
from ai.search.effort import Effort
from ai.search.moves import move_of
from ai.search.network import Network, known_to, network_for
from ai.search.root_moves import RootSearch, copied
from engine import View
from engine.actions import ChooseLane, Step
from engine.core.moves import NOTHING

_MANY = Breadth(walks=32, endings=6, deliveries=28, alike=5, moves=100)


class StyledBot(WholeTurnBot):
    """The network judges the level's own move. Another is played if its appeal outweighs how far its worth differs.

    A better move differs too, so a style does not make a weak level stronger.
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
