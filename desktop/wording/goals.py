"""What is said of a goal, and of the way there. It claims no more than the solver has proved."""

from collections.abc import Sequence

from ai.coach.facts import Verdict
from ai.goals.answer import GoalPlan, GoalStatus
from ai.goals.counting import NEVER, fewest_turns
from ai.goals.goal import Goal, GoalKind, GoalTarget
from ai.goals.preview import PreviewedTurn
from desktop.ui.language import translator
from desktop.wording.coach import whole_points
from desktop.wording.moves import delivery_name, lost_turn_name
from desktop.wording.names import Names, cards_name, points_name
from desktop.wording.outcomes import intended_sentences
from engine import View
from engine.events import Delivery

tr = translator("Goals")


def goal_prompt(turns: Sequence[PreviewedTurn], names: Names) -> tuple[str, str]:
    """Returns a heading and a line for under the map: what a click does now, or the first turn of the way."""
    if not turns:
        return tr("Pick a goal"), tr("A click on the board now picks a goal, and plays nothing. Esc goes back.")
    return tr("First move: {move}").format(move=turn_title(turns[0], names)), turn_text(turns[0], names)


def goal_name(view: View, goal: Goal, names: Names) -> str:
    target = GoalTarget.of(view, goal)
    match goal.kind:
        case GoalKind.POST if target.index in view.posts[view.mover]:
            return tr("Another post in {city}").format(city=names.city(target.index))
        case GoalKind.POST:
            return tr("A post in {city}").format(city=names.city(target.index))
        case GoalKind.LEVEL3:
            return tr("{city} at level 3").format(city=names.city(target.index))
        case GoalKind.MISSION:
            text = tr("{mission} in full ({points})")
            return text.format(mission=names.mission(target.index), points=points_name(target.most_points))
        case GoalKind.TRACK:
            return (tr("The end of the road track"), tr("The end of the rail track"), tr("The end of the sea track"))[
                target.index
            ]


def goal_label(view: View, goal: Goal, names: Names) -> str:
    """Returns the label of whatever picks a goal."""
    return tr("Goal: {goal}").format(goal=goal_name(view, goal, names))


def nothing_to_plan(view: View, goal: Goal, names: Names) -> str:
    """Says that a goal is reached, or that its city takes no more posts."""
    index = GoalTarget.of(view, goal).index
    match goal.kind:
        case GoalKind.POST:
            return tr("{city} is at level 3, and takes no more posts.").format(city=names.city(index))
        case GoalKind.LEVEL3:
            return tr("{city} is at level 3 already.").format(city=names.city(index))
        case GoalKind.MISSION:
            return tr("{mission} already pays its most.").format(mission=names.mission(index))
        case GoalKind.TRACK:
            return tr("Your marker is at the end of that track already.")


def answer_sentences(view: View, goal: Goal, plan: GoalPlan) -> tuple[str, str]:
    """Returns the answer, and what it rests on."""
    match plan.status:
        case GoalStatus.FOUND:
            return _found(plan)
        case GoalStatus.IMPOSSIBLE:
            return tr("It can't be done, unless an opponent changes the map."), _too_late(view, goal)
        case GoalStatus.UNKNOWN:
            doubt = tr("That is no proof: there may still be one.")
            if plan.proved_without_luck:
                doubt = tr("It would take a lucky city card, or an opponent who changes the map.")
            return tr("The coach has found no way."), doubt


def _found(plan: GoalPlan) -> tuple[str, str]:
    turns, passing = len(plan.turns), tr("This assumes that the opponents pass.")
    if turns == 1:
        return tr("You can do it this turn."), ""
    if plan.proved:
        return tr("It takes %n turn(s), and there is no sooner way.", None, turns), passing
    doubt = tr("There may be a sooner way.")
    if plan.proved_without_luck:
        doubt = tr("Only a lucky city card could make it sooner.")
    return " ".join([tr("It takes %n turn(s).", None, turns), doubt]), passing


def _too_late(view: View, goal: Goal) -> str:
    left, fewest = view.turns_left(view.mover), fewest_turns(GoalTarget.of(view, goal))
    if left < fewest < NEVER:
        text = tr("It needs at least %n turn(s), and you have {left} left.", None, fewest)
        return text.format(left=left)
    return tr("That is proved for the %n turn(s) that you have left.", None, left)


def turn_title(turn: PreviewedTurn, names: Names) -> str:
    opening = turn.intended.opening
    return delivery_name(opening, names) if isinstance(opening, Delivery) else lost_turn_name(opening.restocked, names)


def numbered(number: int, title: str) -> str:
    return tr("Turn {number}: {move}").format(number=number + 1, move=title)


def turn_text(turn: PreviewedTurn, names: Names) -> str:
    """Words a turn's cards, steps and lanes, and what they bring."""
    sentences = intended_sentences(turn.outcome, names)
    if not isinstance(turn.intended.opening, Delivery):
        sentences.insert(0, tr("No delivery is possible then."))
    if turn.upkeep_card is not None:
        sentences.append(tr("Then at upkeep: {card}.").format(card=cards_name(turn.upkeep_card, 1)))
    return " ".join(sentences)


def first_move_cost(verdict: Verdict) -> str:
    """Says what the way's first move loses to the best move, since the soonest way is often not the best."""
    if verdict.found_best:
        return tr("Its first move is also the best one.")
    if not verdict.grade.is_poor:
        return tr("Its first move is a good one.")
    return tr("But its first move is about %n point(s) worse than the best.", None, whole_points(verdict.lost_points))
