"""The command `plan` finds the soonest way to a goal."""

from argparse import Namespace

from ai.goals.answer import HIDDEN_CITY, HIDDEN_MISSION, GoalPlan, GoalStatus
from ai.goals.goal import BadGoalError, Goal, parse_goal
from ai.goals.search import plan_goal
from desktop.cli.records import answer_each, check_named
from desktop.cli.replay import player_name
from desktop.cli.terminal import as_bad_input, counted, emit
from engine import Game

_LUCK = "unless a city card that is still hidden helps"


def run(given: Namespace) -> int:
    with as_bad_input(BadGoalError, source="--goal"):
        goal = parse_goal(given.goal)

    def answer(source: str, game: Game) -> None:
        check_named(source, game)
        view = game.view(game.to_move)
        with as_bad_input(BadGoalError, source=source):
            found = plan_goal(view, goal)
        if given.json:
            emit(_summary(goal, found))
        else:
            print(f"For {player_name(game, view.mover)}, {goal} {_wording(found)}", flush=True)

    return answer_each([given.file], answer)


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
    lines = [f"takes {counted(len(found.turns), 'turn')}, if the opponents pass."]
    if found.turns[1:]:
        sooner = f"Fewer will not do, {_LUCK}." if found.proved_without_luck else "There may be a sooner way."
        lines[0] += f" {'Fewer will not do.' if found.proved else sooner}"
    lines += ["", *(f"{at:4}  {', '.join(map(str, turn.actions))}" for at, turn in enumerate(found.turns, 1))]
    if {HIDDEN_CITY, HIDDEN_MISSION} & set(found.actions):
        lines += ["", "A ? is a card that is still hidden."]
    return "\n".join(lines)
