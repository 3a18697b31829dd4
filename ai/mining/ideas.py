"""Gives each puzzle the coach's idea for it, and finds drills for the ideas that too few puzzles teach."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from ai.coach.facts import Verdict
from ai.coach.hints import hints, verdict
from ai.coach.ideas import Idea
from ai.coach.question import question_at
from ai.coach.reasons.comparing import compare_plans
from ai.mining.best_move import difficulty_of
from ai.mining.finding import Finding, played_game, puzzle_of, theme_of
from ai.search.effort import FULL, QUICK
from engine import Game, Player, View, load_edition, parse_action
from engine.pieces import ROUNDS
from engine.position import KEEP
from engine.scenarios.puzzles import Puzzle

_LEAST_PUZZLES = 2
"""Every idea should have so many."""
_DEALS = range(8_100_000_000, 8_100_000_200)
_WIDER = FULL._replace(work=3 * FULL.work)


def with_idea(puzzle: Puzzle) -> Puzzle:
    """Returns the puzzle with the idea that its answer gives, which is found as the window finds the answer.

    A drill has none once the coach no longer accepts its solution, or no longer marks its trap down.
    """
    game = puzzle.game(load_edition(puzzle.edition), [Player(name="", control="human")] * puzzle.seats)
    question = question_at(game)
    solution, trap = ([*map(parse_action, actions)] for actions in (puzzle.solution, puzzle.trap))
    if puzzle.gain is not None:
        idea = compare_plans(question.view, solution, trap).idea
    elif puzzle.is_drill:
        idea = _missed(verdict(question, trap)) if verdict(question, solution).about_as_good else None
    else:
        idea = why.idea if (why := verdict(question, solution).why) else None
    return puzzle.model_copy(update={"idea": idea.value if idea else ""})


def lacking(puzzles: Sequence[Puzzle]) -> list[Idea]:
    counts = Counter(puzzle.idea for puzzle in puzzles)
    return [idea for idea in Idea if counts[idea.value] < _LEAST_PUZZLES]


def drills(known: Sequence[Puzzle]) -> Iterator[Puzzle]:
    """Yields turns in which a tempting move misses a `lacking` idea. It goes on after the last drill `known`."""
    found, last = list(known), max((one.deal for one in known if one.is_drill), default=0)
    for deal in _DEALS:
        if deal <= last or not (wanted := lacking(found)):
            continue
        game = played_game(deal, "greedy")
        for span in game.turn_spans():
            if judged := _clear_miss(game, span, wanted):
                view, best, played = question_at(game, span.start).view, judged.best, judged.played
                gaps = [own - theirs for own, theirs in zip(best.sources, played.sources, strict=True)]
                theme = theme_of(view, best.actions[0], gaps)
                finding = Finding(best.actions, theme, difficulty_of(view, best), trap=played.actions)
                found.append(with_idea(puzzle_of(finding, game, deal, span.start)))
                wanted = [idea for idea in lacking(found) if idea in wanted and idea.value != found[-1].idea]
                yield found[-1]


def _clear_miss(game: Game, span: range, wanted: Collection[Idea]) -> Verdict | None:
    """Returns a verdict on the played turn or on a runner-up, if three searches mark it down for one wanted idea."""
    question = question_at(game, span.start)
    if not any(_can_decide(question.view, idea) for idea in wanted):
        return None
    tempting = [[game.moves[index].action for index in span], *(one.actions for one in hints(question, QUICK)[1:])]
    for actions in tempting:
        idea = _missed(verdict(question, actions, QUICK))
        if idea in wanted and _missed(judged := verdict(question, actions, FULL)) is idea:
            return judged if _missed(verdict(question, actions, _WIDER)) is idea else None
    return None


def _missed(judged: Verdict) -> Idea | None:
    return judged.why.idea if judged.why and judged.grade.is_poor else None


def _can_decide(view: View, idea: Idea) -> bool:
    """Saves the search where an idea has no part. Two of the rarest have their own few turns."""
    if idea is Idea.TURN_ORDER:
        return 0 < view.round < ROUNDS and view.turn // view.seats + 1 == view.turns_per_round
    return (view.phase is KEEP) == (idea is Idea.MISSION_CHOICE)
