"""The words of a game's ending: the count, the verdict and the story."""

from typing import NamedTuple

from desktop.ui.language import translator
from desktop.wording.moves import delivery_name
from desktop.wording.names import Names, listed, points_name
from desktop.wording.tips import itemised, source_names
from engine.ending.count import Count, CountStep, ScoreSource
from engine.ending.story import Story, Turn
from engine.pieces import members

tr = translator("Results")


class Highlight(NamedTuple):
    """One line of a game's story."""

    title: str
    text: str
    seat: int
    turn: Turn | None = None


def verdict(count: Count, names: Names) -> tuple[str, str]:
    """Says who has won, and how any tie was broken."""
    title = tr("{player} wins") if len(count.winners) == 1 else tr("A shared win: {player}")
    points = [rank.points for rank in count.ranks]
    remark = ""
    if len(count.winners) > 1:
        remark = tr("A tie goes to the most transport cards in hand, and is otherwise shared.")
    elif points.count(max(points)) > 1:
        remark = tr("The tie goes to the most transport cards in hand.")
    elif len(set(points)) < len(points):
        remark = tr("Further down, a tie goes to the most transport cards in hand.")
    return title.format(player=listed([names.players[seat] for seat in count.winners])), remark


def standing(count: Count, seat: int) -> list[str]:
    """Returns a seat's place and, if another has as many points, the cards that decide between them."""
    place = tr("Place {place} of {all}").format(place=count.placings[seat] + 1, all=len(count.ranks))
    tied = sum(rank.points == count.ranks[seat].points for rank in count.ranks) > 1
    return [place, *[tr("%n card(s)", None, count.ranks[seat].cards)] * tied]


def items_of(steps: list[CountStep], seat: int, names: Names) -> str:
    """Lists the cities and missions of these steps, each with what it pays a seat."""
    items = []
    for step in steps:
        for award in (one for one in step.awards if one.seat == seat):
            if step.mission is not None:
                items.append((names.mission(step.mission), award.points))
            elif award.city is not None:
                items.append((names.city(award.city), award.points))
    return itemised(items)


def step_words(step: CountStep, names: Names) -> tuple[str, str]:
    """Returns the title of a step of the count, and what it counts."""
    if step.mission is not None:
        return names.mission(step.mission), names.goal(step.mission)
    if step.source is ScoreSource.LEVEL3:
        return names.city(next(iter(members(step.cities)))), tr("Every post in a level 3 city scores.")
    if step.source is ScoreSource.CITY_CARDS:
        return source_names()[step.source], items_of([step], step.awards[0].seat, names)
    return source_names()[step.source], tr("The numbers on the spaces entered")


def mission_news(step: CountStep, names: Names) -> str:
    (award,) = step.awards
    text = tr("{player} turns up {mission}: {points}.")
    mission = step_words(step, names)[0]
    return text.format(player=names.players[award.seat], mission=mission, points=points_name(award.points))


def when(turn: Turn) -> str:
    text = tr("round {round}, turn {turn}").replace(" {", "\N{NO-BREAK SPACE}{")
    return text.format(round=turn.round, turn=turn.number)


def highlights(story: Story, count: Count, names: Names) -> list[Highlight]:
    found = []
    if (haul := story.longest_haul) and (delivery := haul.delivery):
        text = tr("{player}: {what} in {when}.")
        text = text.format(player=names.players[haul.seat], what=delivery_name(delivery, names), when=when(haul))
        found.append(Highlight(tr("The longest haul"), text, haul.seat, haul))
    if best := story.best_turn:
        text = tr("{player}: {what} in {when}.")
        text = text.format(player=names.players[best.seat], what=points_name(best.gain), when=when(best))
        found.append(Highlight(tr("The best turn"), text, best.seat, best))
    return [*found, _lead(story, count, names)]


def _lead(story: Story, count: Count, names: Names) -> Highlight:
    winner, leads = count.winners[0], story.leads
    before = [sum(points[: ScoreSource.MISSIONS]) for points in count.points()]
    behind, turn = max(before) - before[winner], None
    if sum(rank.points == count.ranks[winner].points for rank in count.ranks) > 1:
        text = tr("The game ends level on points.")
    elif behind:
        text = tr("{player} trails by %n point(s) until the missions, and wins.", None, behind)
    elif before.count(before[winner]) > 1 or not leads:
        text = tr("It is level until the missions, which {player} wins.")
    elif len(leads) == 1:
        text, turn = tr("{player} leads from {when}, and is never overtaken."), leads[0]
    else:
        text, turn = tr("It changes %n time(s). {player} takes it for good in {when}.", None, len(leads) - 1), leads[-1]
    text = text.format(player=names.players[winner], when=when(turn) if turn else "")
    return Highlight(tr("The lead"), text, winner, turn)
