"""What a seat's turns must keep, read off the game as it was played."""

from dataclasses import dataclass

from ai.solver.replay import choices_of
from ai.spending.answer import SpentTurn
from engine import Action, Game, View
from engine.actions import Deliver, Draw, Restock
from engine.events import SpaceEntered
from engine.pieces import KINDS, ROUNDS, Cards, Triple, members, minimal, plus


@dataclass(frozen=True, slots=True)
class TurnTerms:
    payments: tuple[Cards, ...]
    """These are all the legal ones for the turn's delivery. A lost turn has only `Cards()`."""
    bonus: int
    unaffordable: list[Cards]
    """In a lost turn, the seat would have had to deliver with any of these payments."""
    choices: list[Action]
    """These are its `city` and `keep` actions, in order."""
    pile_empty: bool
    """If the pile is empty after the turn, further mission spaces would have asked nothing."""
    given: Triple
    """These cards come from `draw` and from upkeep, up to the seat's next turn."""
    keeps_order: tuple[range, ...]
    """If upkeep comes next, these positions of each marker leave the turn order as it was."""


def seat_turns(game: Game, seat: int) -> tuple[SpentTurn, ...]:
    turns = []
    for span in game.turn_spans():
        moves = game.moves[span.start : span.stop]
        if moves[0].seat == seat and isinstance(moves[0].action, Deliver | Draw | Restock):
            entered = tuple(event for move in moves for event in move.events if isinstance(event, SpaceEntered))
            markers = game.view(None, span.stop).markers[seat]
            turns.append(SpentTurn(span.start, tuple(move.action for move in moves), entered, markers))
    return tuple(turns)


def turn_terms(game: Game, seat: int, turns: tuple[SpentTurn, ...]) -> list[TurnTerms]:
    views = [*(game.view(seat, turn.index) for turn in turns), game.view(seat)]
    terms = []
    for turn, view, following in zip(turns, views, views[1:], strict=False):
        first, index = turn.actions[0], view.board.city_index
        if isinstance(first, Deliver):
            paid, bonus = first.cards, view.preview(first).bonus_steps
            payments = view.board.routes.payments(index[first.origin], index[first.destination])
        else:
            paid, bonus, payments = Cards(), 0, (Cards(),)
        won = [each.space.card for each in turn.entered]
        road, rail, sea = (
            following.hands[seat][kind] - view.hands[seat][kind] + paid[kind] - won.count(kind) for kind in KINDS
        )
        upkeep = view.round < ROUNDS and view.turns_left_in_round(seat) == 1
        terms.append(
            TurnTerms(
                payments,
                bonus,
                [] if isinstance(first, Deliver) else _payments_to_deliver(view),
                choices_of(turn.actions),
                not game.view(seat, turn.index + len(turn.actions)).pile,
                (road, rail, sea),
                _positions_keeping_order(game, view, turn.index) if upkeep else (),
            )
        )
    return terms


def _payments_to_deliver(view: View) -> list[Cards]:
    return minimal(
        cards
        for origin in members(view.present[view.mover] & view.stocked)
        for destination in members(view.wanted[view.supply[origin]])
        for cards in view.board.routes.payments(origin, destination)
    )


def _positions_keeping_order(game: Game, before: View, index: int) -> tuple[range, ...]:
    """Tries the three markers one at a time, which will do since each place is won on one track alone."""
    views = (game.view(None, after) for after in range(index + 1, len(game.moves)))
    upkeep = next(view for view in views if view.round > before.round)
    seat, order, upkeep.order = before.mover, upkeep.order, before.order
    markers, ranges = upkeep.markers[seat], []
    for kind in KINDS:
        keeping = []
        for position in range(upkeep.tracks[kind].length + 1):
            upkeep.markers[seat] = plus(markers, kind, position - markers[kind])
            if upkeep.next_order() == order:
                keeping.append(position)
        ranges.append(range(keeping[0], keeping[-1] + 1))
    return tuple(ranges)
