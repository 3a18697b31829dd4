"""Plays a line again in the engine, and counts what its turns bring."""

from random import Random

from engine import events
from engine.actions import Keep
from engine.pieces import BLANK, Reward
from engine.position import Phase
from engine.scoring import score
from engine.setup import imagine


class Turn:
    def __init__(self, before, after, log):
        self.seat, self.before, self.after = before.mover, before, after
        upkeep = [isinstance(event, events.RoundStarted) for event in log]
        self.log = log[: upkeep.index(True)] if any(upkeep) else log
        self.sent = next(iter(self.of(events.Delivery)), None)
        self.lost = bool(self.of(events.TurnLost))
        self.spaces = self.of(events.SpaceEntered)
        self.missions = (), ()
        """The missions that count before and after it. A rival's are secret."""
        self.taken = [event.city for event in self.of(events.CityCardTaken)]

    def of(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def scores(self):
        return [
            score(state, self.seat, held) for state, held in zip((self.before, self.after), self.missions, strict=True)
        ]

    def gained(self, noun):
        """Counts what the whole turn brings its seat."""
        if noun == "point":
            before, after = self.scores()
            return after.total - before.total
        if noun == "bonus step":
            return self.before.bonus_steps(self.seat, self.sent.origin, self.sent.destination)
        return len(self.spaces) if noun == "step" else held_by([each.space for each in self.spaces], noun)

    def goes_to(self, city):
        return bool(self.sent) and self.sent.destination == city

    def sends(self, origin, city):
        return bool(self.sent) and (self.sent.origin, self.sent.destination) == (origin, city)


class Played:
    """A line, played again on a state whose deck is empty, so that no hidden card can help it."""

    def __init__(self, view, line):
        state, self.seat, self.turns = imagine(view, Random(1)), view.mover, []
        state.deck = ()
        for seat, actions in line:
            while state.mover != seat:  # In a puzzle the others pass.
                state.pass_turn() if state.phase is Phase.TURN else state.play(state.legal_actions()[0])
            before, log = state.copy(), []
            for action in actions:
                drawn = isinstance(action, Keep) and (self.turns or log)
                state.play(state.legal_actions()[0] if drawn else action, log)
            assert not state.mid_turn
            self.turns.append(Turn(before, state.copy(), log))
        self.move, self.end = self.turns[0], state
        self.own = [self.move, *(one for one in self.turns[1:] if one.seat == self.seat and (one.sent or one.lost))]
        self.missions = self.move.after.missions[self.seat][: len(view.missions) + bool(view.offer)]
        for turn in self.own:
            turn.missions = view.missions if turn is self.move else self.missions, self.missions

    def total(self, noun, turns):
        """Counts the steps or the points of so many of the seat's turns, with what the rivals give it between them."""
        assert len(self.own) >= turns
        if noun == "point":
            return self.own[turns - 1].scores()[1].total - self.move.scores()[0].total
        return sum(turn.gained(noun) for turn in self.own[:turns])

    def by(self, seat):
        return [turn for turn in self.turns if turn.seat == seat and (turn.sent or turn.lost)]


def held_by(spaces, noun):
    if noun == "point":
        return sum(space.points for space in spaces)
    reward = {"city card": Reward.CITY, "mission": Reward.MISSION}.get(noun, Reward.CARD)
    assert reward is not Reward.CARD or noun in ("card", "transport card"), noun
    return sum(space.gives is reward for space in spaces)


def can_take(state, seat, origin, good):
    return origin in state.posts[seat] and state.cubes[origin] > 0 and state.supply[origin] == good


def wants(state, city, good):
    return good in state.free_demands(city)


def brings(turn, prize):
    return all(each.own == turn.gained(each.noun) for each in prize)


def card_points(state, seat, cities):
    board = state.board
    return sum(
        board.blank_card if one == BLANK else board.city_card_post * state.posts[seat].count(one) for one in cities
    )


def is_flawless(turn):
    sent, before = turn.sent, turn.before
    return bool(sent) and before.cubes[sent.origin] == 1 and len(before.free_demands(sent.destination)) == 1
