"""The table on which both of the coach's lines end: the reason's own figure, the score, and what is still to come."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ai.coach.ideas import Amount, Argument, Claim, Comparison, Idea, Quantity
from ai.coach.reasons.cities import level3_points_in
from ai.coach.reasons.figures import steps_of
from ai.coach.reasons.pair import payoff
from desktop.ui.translation import translator
from desktop.wording.ideas.phrases import Naming, capitalised, collected, counted, joined, marker
from engine.lookahead.line import ExpectedLine
from engine.pieces import TOP_LEVEL

tr = translator("Difference")


class Row(NamedTuple):
    label: str
    """It reads on into either cell."""
    better: str
    worse: str


class Difference(NamedTuple):
    rows: tuple[Row, Row]
    outlook: str
    """It says how the game is expected to end, since a few turns seldom show all that a move gains."""


def difference(why: Comparison, names: Naming) -> Difference:
    score = _row(tr("Your score by now"), why, _score_in_words)
    ends_on_steps = why.outcome and any(gain.quantity is Quantity.STEPS for gain in why.outcome.gains)
    figure = _of_reason(why.argument, why, names) if why.argument and not ends_on_steps else None
    return Difference((figure or _of_steps(why), score), _outlook(why))


def _score(line: ExpectedLine) -> int:
    return line.end.score(line.seat).total


def _score_in_words(line: ExpectedLine) -> str:
    """A mission that the line draws, or that was never named at a real table, may add to the score."""
    points, known = counted(Quantity.POINTS, _score(line)), len(line.end.missions) == line.end.mission_counts[line.seat]
    return points if known else tr("at least {points}").format(points=tr("%n point(s)", None, _score(line)))


def _tempo(line: ExpectedLine) -> list[Amount]:
    """Returns what a line has gained beside its points. Cards are of no use after the last turn."""
    cards = sum(line.end.hands[line.seat]) if line.end.turns_left(line.seat) else 0
    steps, missions = steps_of(line, line.seat), sum(turn.missions_drawn for turn in line.own)
    return [Amount(Quantity.STEPS, steps), Amount(Quantity.CARDS, cards), Amount(Quantity.MISSIONS, missions)]


def _outlook(why: Comparison) -> str:
    """Owns up to a better line that has fewer points, and names what it has in their place."""
    points = round(round(why.gap, 1))
    if points < 1:
        return tr("The better move should gain no points in the end, but win more often.")
    pairs = zip(_tempo(why.better), _tempo(why.worse), strict=True)
    edge = [ours._replace(own=ours.own - theirs.own) for ours, theirs in pairs]
    if _score(why.better) >= _score(why.worse):
        text = tr("The better move should end the game {ahead}.")
    elif why.better.end.turns_left(why.better.seat) and sum(each.own for each in edge) > 0:
        text = tr("The better move has fewer points so far, but {edge} more. It should end {ahead}.")
    else:
        text = tr("The better move has fewer points so far, but should end {ahead}.")
    ahead = tr("ahead") if why.rough else tr("about {points} ahead").format(points=counted(Quantity.POINTS, points))
    return text.format(ahead=ahead, edge=_listed(edge))


def _row(label: str, why: Comparison, cell: Callable[[ExpectedLine], str]) -> Row:
    return Row(capitalised(label), cell(why.better), cell(why.worse))


def _of_steps(why: Comparison) -> Row:
    return _row(tr("In all you have"), why, lambda line: _listed(_tempo(line)))


def _of_reason(told: Argument, why: Comparison, names: Naming) -> Row | None:
    """Returns the figure that the reason's sentence gives, beside the other move's."""
    if told.amount is not None and told.amount.other is not None and told.claim is not Claim.POST_AT_CARD:
        quantity, own, other = told.amount
        words = collected if told.kind is not None else counted
        cells = (words(quantity, count) if count else tr("nothing") for count in (own, other))
        return Row(capitalised(_amount_label(told, why, names)), *cells)
    if told.seat is not None and told.claim not in (Claim.GOES_EARLIER, Claim.CAN_WAIT):
        return _of_rival(told, told.seat, why, names)
    if told.city is None:
        return None
    if why.idea in (Idea.FINISH_CITY, Idea.OWN_CARD, Idea.CITY_CARD):
        return _of_city(told, told.city, why, names)
    return None if told.claim is Claim.CAN_WAIT else _of_later_turn(told, why)


def _amount_label(told: Argument, why: Comparison, names: Naming) -> str:
    if told.mission is not None:
        named = tr("{mission} pays").format(mission=names.mission(told.mission))
        return named if why.idea is Idea.MISSION_STEP else tr("The mission pays")
    if told.kind is not None and why.idea is Idea.REACH_REWARD:
        return tr("{marker} picks up").format(marker=marker(told.kind))
    if told.city is not None and told.claim is Claim.POSTS_AT_CARD:
        return tr("The card of {city} scores").format(city=names.city(told.city))
    return {
        Claim.CARD_PAYS: tr("The new city card brings"),
        Claim.STARS_AHEAD: tr("In %n turn(s) you earn", None, told.count),
        Claim.WINS_BACK: tr("After the move you hold"),
        Claim.LANE_HOLDS: tr("The lane holds"),
        Claim.LANE_PAYS: tr("The lane brings"),
    }.get(told.claim, tr("The move itself brings"))


def _of_city(told: Argument, city: int, why: Comparison, names: Naming) -> Row:
    seat, name = why.better.seat, names.city(city)

    def posts(line: ExpectedLine) -> str:
        return counted(Quantity.POSTS, line.end.posts[seat].count(city))

    def finished(line: ExpectedLine) -> str:
        points = counted(Quantity.POINTS, level3_points_in(line.end, seat, city))
        reached = line.end.levels[city] == TOP_LEVEL
        return tr("{points} for {posts}").format(points=points, posts=posts(line)) if reached else tr("nothing yet")

    def by_post(line: ExpectedLine) -> str:
        sent, start = line.turns[0].delivery, line.start
        points = start.board.city_card_post * bool(sent and sent.destination in start.city_cards[seat])
        bonus = sent.bonus_steps if sent and told.amount else 0
        return _listed([Amount(Quantity.POINTS, points), Amount(Quantity.BONUS_STEPS, bonus)])

    def by_card(line: ExpectedLine) -> str:
        """The other move's cards count unless the better one takes them too."""
        taken = [city] if line is why.better else set(line.own[0].city_cards) - set(why.better.own[0].city_cards)
        later, end = (line.own[1:], line.end) if told.claim is Claim.CARD_WILL_PAY else ([], line.own[0].after)
        ends = [one for turn in later if (sent := turn.delivery) for one in (sent.origin, sent.destination)]
        points = sum(end.city_card_points(seat, one) for one in taken)
        return _listed([Amount(Quantity.BONUS_STEPS, sum(map(ends.count, taken))), Amount(Quantity.POINTS, points)])

    if told.claim is Claim.BUILDS:
        return _row(tr("In {city} you have").format(city=name), why, posts)
    if why.idea is Idea.FINISH_CITY:
        return _row(tr("Level 3 in {city} pays").format(city=name), why, finished)
    if why.idea is Idea.OWN_CARD:
        return _row(tr("City cards give this delivery"), why, by_post)
    return _row(tr("The new city card brings"), why, by_card)


def _of_later_turn(told: Argument, why: Comparison) -> Row | None:
    """Returns nothing if the other move's turn brings as much, since the difference then lies in the turns' sum."""

    def brought(line: ExpectedLine) -> Sequence[Amount]:
        turn = line.own[told.turns - 1]
        if turn.delivery and told.claim is Claim.FLAWLESS_NEXT:
            return [Amount(Quantity.BONUS_STEPS, turn.delivery.bonus_steps)]
        return payoff(turn)

    if sum(each.own for each in brought(why.better)) <= sum(each.own for each in brought(why.worse)):
        return None
    labels = tr("Your next turn brings"), tr("Your turn after next brings")
    if why.better.start.round == 0:
        labels = tr("Your first turn brings"), tr("Your second turn brings")
    return _row(labels[told.turns > 2], why, lambda line: _listed(brought(line)))


def _of_rival(told: Argument, rival: int, why: Comparison, names: Naming) -> Row:
    player, city = names.players[rival], told.city
    if city is not None and told.claim in (Claim.GIVES_POINTS, Claim.TAKES_CARD):
        by_card = told.claim is Claim.TAKES_CARD
        label = tr("The card of {city} gives {player}") if by_card else tr("Level 3 in {city} gives {player}")
        return Row(label.format(city=names.city(city), player=player), tr("nothing"), _listed(told.prize))
    label = tr("Two turns on, {player} gets") if told.replies > 1 else tr("Next turn, {player} gets")
    return _row(label.format(player=player), why, lambda line: _listed(payoff(line.of(rival)[told.replies - 1])))


def _listed(amounts: Iterable[Amount]) -> str:
    return joined([counted(each.quantity, each.own) for each in amounts if each.own > 0] or [tr("nothing")])
