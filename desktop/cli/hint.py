"""The command `hint` shows what a computer player would do next."""

from argparse import Namespace

from ai import BASELINES, LEVELS, Advice, make_bot
from ai.bot import Candidate
from ai.coach.question import question_at
from desktop.cli.naming import EnglishNames
from desktop.cli.records import answer_each, check_named
from desktop.cli.replay import player_name
from desktop.cli.terminal import BadInputError, emit
from desktop.wording.ideas import reason
from engine import Action, Game
from engine.actions import advice_on

_CANDIDATES_SHOWN = 8
_COACH = "tycoon"

_Outlooks = dict[Action, dict[str, float]]


def run(given: Namespace) -> int:
    level, known = given.level, [*LEVELS, *BASELINES]
    if level not in known:
        raise BadInputError(f"there is no level {level[:60]!r}; {advice_on(level, known)}")

    def answer(source: str, game: Game) -> None:
        seat = game.to_move
        if seat is None:
            raise BadInputError(f"{source}: the game is over, so there is nothing to hint at")
        check_named(source, game)
        view = game.view(seat)
        advice, outlooks, why = (
            _coached(game) if level == _COACH else (make_bot(level, given.seed).advise(view), {}, "")
        )
        if given.json:
            emit(_summary(advice, outlooks) | ({"why": why} if why else {}))
            return
        heading = "  Value  Chance   Lead  Plan" if outlooks else "  Value  Plan"
        played = f"For {player_name(game, seat)}, {level} plays: {advice.action}"
        print("\n".join([played, *([why] if why else []), "", heading]))
        for candidate in advice.candidates[:_CANDIDATES_SHOWN]:
            outlook = outlooks.get(candidate.action)
            figures = "{win_chance:6.0%} {lead:6.1f}  ".format(**outlook) if outlook else ""
            print(f"{candidate.value:7.1f}  {figures}{', '.join(map(str, candidate.plan))}", flush=True)

    return answer_each([given.file], answer)


def _coached(game: Game) -> tuple[Advice, _Outlooks, str]:
    """Returns tycoon's advice with the coach's figures and reason. Within a turn, its first search gives them."""
    from ai.coach.hints import candidates  # It loads the solver, which the baselines do without.

    found = candidates(question_at(game))
    advice = Advice.of(Candidate(each.actions[0], each.worth, each.plan) for each in found)
    outlooks = {each.actions[0]: {"win_chance": each.win_chance, "lead": each.lead} for each in found}
    return advice, outlooks, reason(found[0].why, EnglishNames(game))


def _summary(advice: Advice, outlooks: _Outlooks) -> dict[str, object]:
    return {
        "action": str(advice.action),
        "candidates": [
            {"action": str(each.action), "value": float(each.value), "plan": [str(action) for action in each.plan]}
            | outlooks.get(each.action, {})
            for each in advice.candidates
        ],
    }
