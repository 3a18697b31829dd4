"""What is the rulebook's advice worth? `instinct` plays against an `instinct` that ignores one piece of it.

python tests/benchmarks/strategy.py [--deals N] [--first-deal N] [HABIT ...]

Two players, each deal from both seats. It fails if the 95% interval of any habit's loss meets the control's.
"""

import argparse
import os
import sys
from statistics import fmean, stdev

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from ai.bots.instinct import Instinct
from ai.compiled import Breadth
from ai.search.moves import MoveActions
from ai.search.network import known_to, network_for
from engine import load_edition
from engine.actions import ChooseLane, Deliver, TakeCity
from engine.lookahead.turns import known_state
from engine.pieces import BLANK, LANES, Reward
from engine.position import CITY, KEEP, LANE, TURN
from engine.setup import set_up, shuffle

FIRST_DEAL = 7_000_000_000
MANY = 550
"""The deals for a habit that loses little."""
BREADTH = Breadth(walks=32, endings=8, deliveries=28, alike=4, moves=60)
"""More moves than `instinct` keeps, so that a habit leaves some to choose from."""


class Habit:
    """Plays the network's best turn among those that the habit permits, and chooses a delivery by what it sees.

    This one has no habit, and is the control.
    """

    deals = 150
    plans_ahead = False
    """Whether it knows of its habit when it chooses the delivery, and so is not caught out by it."""

    def permits(self, position, action):
        return True

    def sees(self, view):
        """The view, which it may change, as it is when a delivery is chosen."""
        return view

    def ranked(self, options, seat):
        return options

    def decide(self, state):
        view = state.view(state.mover)
        seen = self.sees(state.view(state.mover)) if view.phase is TURN else view
        options = network_for(view.board).options(seen, known_to(seen), view.offer, BREADTH)
        firsts = []
        for option in self.ranked(options, view.mover):
            position, spelt, permitted = known_state(view), MoveActions(view, option.move), []
            while (action := spelt.next_action(position)) is not None and self.permits(position, action):
                permitted.append(action)
                if not self.plans_ahead or view.phase in (KEEP, CITY):
                    return action
                position.apply(action)
                if not position.mid_turn or position.phase in (KEEP, CITY):
                    return permitted[0]
            firsts += permitted[:1]
        return firsts[0] if firsts else next(one for one in view.legal_actions() if self.permits(view, one))


class Cheapest(Habit):
    """pays for a delivery with the fewest cards"""

    deals = MANY

    def decide(self, state):
        self._fewest = {}
        for one in state.legal_actions() if state.phase is TURN else ():
            if isinstance(one, Deliver):
                ends = one.origin, one.destination
                self._fewest[ends] = min(sum(one.cards), self._fewest.get(ends, 99))
        return super().decide(state)

    def permits(self, position, action):
        return not isinstance(action, Deliver) or sum(action.cards) == self._fewest[action.origin, action.destination]


class ShortTrips(Habit):
    """makes the deliveries that cost fewest cards"""

    def decide(self, state):
        deliveries = [one for one in state.legal_actions() if isinstance(one, Deliver)] if state.phase is TURN else []
        self._fewest = min((sum(one.cards) for one in deliveries), default=0)
        return super().decide(state)

    def permits(self, position, action):
        return not isinstance(action, Deliver) or sum(action.cards) == self._fewest


class LaneHabit(Habit):
    """Where the lanes appeal alike, the network chooses."""

    plans_ahead = True

    def appeal(self, spaces):
        raise NotImplementedError

    def permits(self, position, action):
        if position.phase is not LANE:
            return True
        track, start = position.tracks[position.moving], position.markers[position.mover][position.moving]
        stop = start + track.section.count(track.section[start])
        appeals = {ChooseLane(lane): self.appeal(track.lanes[lane][start:stop]) for lane in LANES}
        return appeals[action] == max(appeals.values())


class FirstSpace(LaneHabit):
    """chooses a lane by its first space: a city card or a mission, then a card or two points, then one point"""

    def appeal(self, spaces):
        first = spaces[0]
        return first.points if first.gives is Reward.POINTS else 2 if first.gives is Reward.CARD else 5


class FewestCards(LaneHabit):
    """takes the lane with fewer transport cards"""

    def appeal(self, spaces):
        return -sum(space.gives is Reward.CARD for space in spaces)


class MostCards(LaneHabit):
    """takes the lane with more transport cards"""

    def appeal(self, spaces):
        return sum(space.gives is Reward.CARD for space in spaces)


class NoStars(Habit):
    """chooses a delivery as if the display and its own city cards were blank"""

    def sees(self, view):
        view.display = (BLANK,) * len(view.display)
        view.city_cards[view.mover] = (BLANK,) * len(view.city_cards[view.mover])
        return view


class NoFlawless(Habit):
    """chooses a delivery as if no load were its city's last"""

    deals = MANY

    def sees(self, view):
        for city in view.posts[view.mover]:
            if view.cubes[city] == 1:
                view.cubes[city] = 2
        return view


class NoMissions(Habit):
    """chooses a delivery as if it had no missions"""

    deals = MANY

    def sees(self, view):
        view.missions = ()
        view.mission_counts = tuple(count * (seat != view.mover) for seat, count in enumerate(view.mission_counts))
        return view


class OwnScore(Habit):
    """plays for its own final score, whatever the rival's"""

    deals = MANY

    def ranked(self, options, seat):
        return sorted(options, key=lambda option: -option.totals[seat])


class AnyCityCard(Habit):
    """takes the first card of the display"""

    def permits(self, position, action):
        return not isinstance(action, TakeCity) or action == position.board.city_takes[position.display[0]]


class AnyMission(Habit):
    """keeps the first of the missions that it draws"""

    deals = 250

    def decide(self, state):
        return state.legal_actions()[0] if state.phase is KEEP else super().decide(state)


class MissionsFirst(Habit):
    """makes the delivery that adds most to its missions"""

    def decide(self, state):
        self._gains, seat = {}, state.mover
        for one in state.legal_actions() if state.phase is TURN else ():
            if isinstance(one, Deliver) and (ends := (one.origin, one.destination)) not in self._gains:
                after = state.copy()
                after.move_cube(*(state.board.city_index[city] for city in ends))
                self._gains[ends] = after.score(seat).missions
        return super().decide(state)

    def permits(self, position, action):
        gains = self._gains
        return not isinstance(action, Deliver) or gains[action.origin, action.destination] == max(gains.values())


HABITS = {
    "control": Habit,
    "cheapest": Cheapest,
    "short-trips": ShortTrips,
    "fewest-cards": FewestCards,
    "most-cards": MostCards,
    "first-space": FirstSpace,
    "no-stars": NoStars,
    "no-flawless": NoFlawless,
    "any-city-card": AnyCityCard,
    "any-mission": AnyMission,
    "no-missions": NoMissions,
    "missions-first": MissionsFirst,
    "own-score": OwnScore,
}


def play(board, deal, habit, seat):
    """The points by which the player with the habit ends behind, and its share of the win."""
    state, instinct = set_up(board, 2, shuffle(board, deal)), Instinct()
    while not state.over:
        state.apply(habit.decide(state) if state.mover == seat else instinct.decide(state.view(state.mover)))
    winners = state.winners()
    return state.score(1 - seat).total - state.score(seat).total, (seat in winners) / len(winners)


def interval(values):
    return fmean(values), 1.96 * stdev(values) / len(values) ** 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("habits", nargs="*", metavar="HABIT", help=", ".join(HABITS))
    parser.add_argument("--deals", type=int, help="for every habit, in place of its own number")
    parser.add_argument("--first-deal", type=int, default=FIRST_DEAL)
    parser.add_argument("--editions", nargs="+", default=["europe-2", "dyorle-2"])
    arguments = parser.parse_args()
    boards, controls, supported = [load_edition(name).board for name in arguments.editions], {}, True
    print("Games on each map; points behind and % of games won, with 95% intervals over the deals")
    print(" " * 20, *(f"{name:>24}" for name in arguments.editions))
    for name in dict.fromkeys(["control", *(arguments.habits or HABITS)]):
        deals = range(arguments.first_deal, arguments.first_deal + (arguments.deals or HABITS[name].deals))
        cells = []
        for board in boards:
            pairs = [[play(board, deal, HABITS[name](), seat) for seat in range(2)] for deal in deals]
            loss, margin = interval([fmean(behind for behind, _ in pair) for pair in pairs])
            won, spread = interval([100 * fmean(share for _, share in pair) for pair in pairs])
            if name == "control":
                controls[board] = loss + margin
            else:
                supported &= loss - margin > controls[board]
            cells.append(f"{loss:9.1f} ± {margin:3.1f} {won:3.0f} ± {spread:2.0f}")
        print(f"{name:14} {2 * len(deals):5}", *cells, flush=True)
    return not supported


if __name__ == "__main__":
    sys.exit(main())
