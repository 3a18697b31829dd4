"""`plan`: the soonest way to a goal."""

from __future__ import annotations

from ai.goals.answer import HIDDEN_CITY, HIDDEN_MISSION, GoalPlan, GoalStatus
from ai.goals.goal import BadGoalError, Goal, parse_goal
from ai.goals.search import plan_goal
from desktop.cli.records import answer_each
from desktop.cli.replay import player_name
from desktop.cli.terminal import BadInputError, emit
from engine import Game

_LUCK = "unless a city card that is still hidden helps"


def plan(file: str, goal_text: str, as_json: bool) -> int:
    try:
        goal = parse_goal(goal_text)
    except BadGoalError as error:
        raise BadInputError(f"--goal: {error}") from error

    def answer(source: str, game: Game) -> None:
        view = game.view(game.to_move)
        try:
            found = plan_goal(view, goal)
        except BadGoalError as error:
            raise BadInputError(f"{source}: {error}") from error
        if as_json:
            emit(_summary(goal, found))
        else:
            print(f"For {player_name(game, view.mover)}, {goal} {_wording(found)}", flush=True)

    return answer_each([file], answer)


def _summary(goal: Goal, found: GoalPlan) -> dict[str, object]:
    summary: dict[str, object] = {"goal": str(goal), "status": found.status.value}
    if found.status is GoalStatus.FOUND:
        summary |= {"turns": len(found.turns), "proved": found.proved, "plan": list(map(str, found.actions))}
    return summary | {"proved_without_luck": found.proved_without_luck}


def _wording(found: GoalPlan) -> str:
    if found.status is GoalStatus.IMPOSSIBLE:
        return "can't be done, unless an opponent changes the map."
    if found.status is GoalStatus.UNKNOWN:
        if found.proved_without_luck:
            return f"has no way while the opponents pass, {_LUCK}."
        return "has no way that the planner could find. There may still be one."
    if not found.turns:
        return "is already reached."
    lines = [f"takes {len(found.turns)} turn{'s' * (len(found.turns) > 1)}, if the opponents pass."]
    if found.turns[1:]:
        sooner = f"Fewer will not do, {_LUCK}." if found.proved_without_luck else "There may be a sooner way."
        lines[0] += f" {'Fewer will not do.' if found.proved else sooner}"
    lines += ["", *(f"{at:4}  {', '.join(map(str, turn.actions))}" for at, turn in enumerate(found.turns, 1))]
    if {HIDDEN_CITY, HIDDEN_MISSION} & set(found.actions):
        lines += ["", "A ? is a card that is still hidden."]
    return "\n".join(lines)
