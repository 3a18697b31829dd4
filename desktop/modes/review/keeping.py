"""What is kept of a review: each person's accuracy and missed ideas for Progress, and their mistakes as puzzles."""

from collections.abc import Collection, Iterator, Sequence

from ai.coach.accuracy import accuracy
from ai.coach.facts import TurnReview
from ai.coach.moments import missed_ideas
from desktop.game.common.grading import Grading
from desktop.storage import dates
from desktop.storage.profiles import Profiles
from desktop.storage.reviews import Mistake, StoredReview, position_code
from engine import Game
from engine.formats.record import HUMAN

_MISTAKES = 5


def reviews_to_keep(game: Game, grading: Grading, profiles: Profiles, but: Collection[int]) -> Iterator[StoredReview]:
    """Yields a review for each seat, `but` for these, that has a profile here and whose turns are all graded.

    A seat that had a substitute has none, since the record does not tell whose turns were whose. Nobody has one while
    several people still play, since a puzzle would show the others a seat's missions.
    """
    if game.to_move is not None and sum(HUMAN in (one.control, one.played_by) for one in game.players) > 1:
        return
    known = {profile.id for profile in profiles.people}
    for seat in sorted(grading.seats.difference(but)):
        player = game.players[seat]
        own = player.control == HUMAN and not player.substituted
        if not grading.waiting(seat) and own and player.profile and player.profile in known:
            yield _review(game, grading.own_turns(seat), seat, player.profile)


def _review(game: Game, turns: Sequence[TurnReview], seat: int, profile: str) -> StoredReview:
    """Only a finished game counts for Progress, or its first turns would count again when it is over."""
    order, counted = game.header.sequence, turns if game.to_move is None else ()
    return StoredReview(
        profile=profile,
        seat=seat,
        played=(order.last_write if order else dates.now()).isoformat(timespec="microseconds"),
        accuracy=accuracy(counted),
        by_points=True,
        turns=sum(not turn.forced for turn in counted),
        missed={idea.value: len(missed) for idea, missed in missed_ideas(counted, seat).items()},
        mistakes=[
            Mistake(
                position=position_code(game, turn.shown_from),
                at=turn.shown_from,
                actions=turn.index + len(turn.played) - turn.shown_from,
                idea=turn.why.idea.value if turn.why and turn.why.idea else "",
            )
            for turn in _worst(turns, seat)
        ],
    )


def _worst(turns: Sequence[TurnReview], seat: int) -> list[TurnReview]:
    """Returns the turns that make puzzles: the worst for each missed idea, and then the worst of the others."""
    chief = {missed[0].index for missed in missed_ideas(turns, seat).values()}
    poor = [turn for turn in turns if turn.verdict.grade.is_poor]
    return sorted(poor, key=lambda turn: (turn.index in chief, turn.verdict.cost), reverse=True)[:_MISTAKES]
