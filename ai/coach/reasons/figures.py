"""The figure by which the two lines of an argument differ in the end. The better line should have the greater."""

from ai.coach.ideas import Argument, Claim, Idea
from ai.coach.reasons.cities import level3_points_in, points_in
from engine.lookahead.line import ExpectedLine
from engine.scale import unit


def shows_in_progress(told: Argument) -> bool:
    """Tells whether an argument shows in all that the seat has gained: its steps, its cards and its points."""
    ideas = Idea.FLAWLESS, Idea.CARD_SHORT, Idea.NEW_GOODS, Idea.TURN_ORDER
    return told.claim.idea in ideas or told.claim is Claim.CAN_WAIT


def figure(told: Argument, line: ExpectedLine) -> float:
    seat, end, idea = line.seat, line.end, told.claim.idea
    steps, cards = steps_of(line, seat), sum(end.hands[seat])
    if told.claim is Claim.WINS_BACK:
        return cards
    if told.claim in (Claim.STARS, Claim.STARS_AHEAD, Claim.FLAWLESS, Claim.SPENDS):
        return steps
    if told.claim is Claim.BUILDS:
        return end.posts[seat].count(told.city)
    if shows_in_progress(told):
        return steps + cards * (end.turns_left(seat) > 0) + points_of(line, seat) / unit(end.board)
    if told.seat is not None and told.claim is Claim.GIVES_POINTS and told.city is not None:
        return -level3_points_in(end, told.seat, told.city)
    if told.seat is not None:
        return -sum(len(turn.spaces) + turn.open_points / unit(end.board) for turn in line.of(told.seat))
    if told.kind is not None and told.amount:
        moved = (step for turn in line.own for step in turn.spaces if step.kind == told.kind)
        return sum(told.amount.quantity.given_by(step.space) for step in moved)
    if told.mission is not None:
        number = mission_of(told, line)
        return end.board.missions[number].worth(end.mission_count(seat, number))
    if (idea is Idea.FINISH_CITY or told.claim is Claim.POSTS_AT_CARD) and told.city is not None:
        return points_in(end, seat, told.city)
    return end.score(seat).city_cards


def steps_of(line: ExpectedLine, seat: int) -> int:
    return sum(len(turn.spaces) for turn in line.turns if turn.seat == seat)


def points_of(line: ExpectedLine, seat: int) -> int:
    """Returns the points that a seat gains along a line, apart from those of missions."""
    before, after = line.start.score(seat), line.end.score(seat)
    return after.total - after.missions - before.total + before.missions


def mission_of(told: Argument, line: ExpectedLine) -> int:
    """Returns the argument's mission, or the one that the line keeps in its place."""
    return told.mission if told.mission is not None and told.mission in line.end.missions else line.end.missions[-1]
