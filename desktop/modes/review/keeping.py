"""What is kept of a review: each person's accuracy for Progress, and their mistakes as puzzles."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ai.coach.summary import accuracy
from desktop.game.common.grading import Grading
from desktop.storage import dates
from desktop.storage.occasions import challenge_of
from desktop.storage.profiles import Profiles
from desktop.storage.reviews import Mistake, StoredReview, position_code
from engine import Game
from engine.formats.record import HUMAN


def reviews_to_keep(game: Game, grading: Grading, profiles: Profiles, but: Collection[int]) -> Iterator[StoredReview]:
    """Yields a review for each seat, `but` for these, that has a profile here and whose turns are all graded.

    A seat that had a substitute has none, since the record does not tell whose turns were whose. Nobody has one while
    several people still play, since a puzzle would show the others a seat's missions.
    """
    if game.to_move is not None and sum(HUMAN in (one.control, one.played_by) for one in game.players) > 1:
        return
    known = {profile.id for profile in profiles.people}
    for seat in sorted(grading.seats.difference(but)):
        player, complete = game.players[seat], len(grading.of_seat(seat)) == grading.movers.count(seat)
        own = player.control == HUMAN and not player.substituted
        if complete and own and player.profile and player.profile in known:
            yield _review(game, _without_set_turns(game, grading), seat, player.profile)


def _without_set_turns(game: Game, grading: Grading) -> Grading:
    """Leaves out the turns that lead to a challenge's position, which are not the player's own."""
    challenge = challenge_of(game)
    first = len(challenge.actions) if challenge else 0
    return replace(grading, reviews={turn: one for turn, one in grading.reviews.items() if one.index >= first})


def _review(game: Game, grading: Grading, seat: int, profile: str) -> StoredReview:
    order = game.header.sequence
    return StoredReview(
        profile=profile,
        seat=seat,
        played=(order.last_write if order else dates.now()).isoformat(timespec="microseconds"),
        accuracy=accuracy(grading.of_seat(seat)) if grading.finished else None,
        by_points=True,
        mistakes=[
            Mistake(
                position=position_code(game, turn.shown_from),
                at=turn.shown_from,
                actions=turn.index + len(turn.played) - turn.shown_from,
            )
            for turn in grading.worst(seat)
        ],
    )
