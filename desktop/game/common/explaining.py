"""Puts the coach's findings into words for its panel: a nudge, a move with its reason, or the way to a goal."""

from collections.abc import Sequence
from dataclasses import replace

from ai.coach.facts import Grade, Hint, Verdict
from ai.coach.ideas import Comparison, Mentions
from ai.goals.goal import GoalKind
from ai.search.halving import choice_of
from desktop.game.common.coaching import Button, Caption, CaptionedLine, CoachCard, Coaching
from desktop.game.common.inquiry import Inquiry
from desktop.game.common.intents import Command
from desktop.ui.translation import translator
from desktop.wording import goals, ideas
from desktop.wording.coach import cost, grade_name, line_names, move_name
from desktop.wording.names import Names
from engine import Action, View
from engine.actions import Deliver
from engine.lookahead.line import ExpectedLine, LineRecorder
from engine.position import Phase

tr = translator("Coach")


def _show_me() -> Button:
    return Command.SHOW_ME, tr("Show me"), "eye"


def reasoned(coaching: Coaching, why: Comparison | None, names: Names, *, praising: bool = False) -> Coaching:
    """Adds a reason with all that it names, and its two lines unless there is no difference to show."""
    coaching = replace(coaching, text=(ideas.praise if praising else ideas.reason)(why, names))
    if why is None or why.about_equal:
        return coaching
    pair, titles = (why.better, why.worse), (tr("Better: {move}"), tr("Worse: {move}"))
    texts = "", tr("Why the other move is better: {reason}").format(reason=ideas.reason(why, names)) if why.idea else ""
    lines = [
        CaptionedLine(line, title.format(move=name), _captions(why, line, names), text)
        for line, title, name, text in zip(pair, titles, line_names(pair, names), texts, strict=True)
    ]
    return replace(coaching, named=why.lit, lines=lines, buttons=[_show_me(), *coaching.buttons])


def _captions(why: Comparison, line: ExpectedLine, names: Names) -> list[Caption]:
    """Captions the mover's turns, and those of one rival: the one that the reason names, or else the first to reply."""
    replies = [turn.seat for turn in line.turns if turn.seat != line.seat and turn.delivery]
    rival, captions = next(iter([*why.lit.seats, *replies]), None), []
    headings = iter([tr("The move"), tr("Your next turn") if line.start.round else tr("Your first turn")])
    for number, (turn, text) in enumerate(zip(line.turns, ideas.captions(line, names), strict=True)):
        if any(turn is own for own in line.own):
            captions.append(Caption(number, next(headings, tr("Your turn after that")), text))
        elif turn.seat == line.seat:
            captions.append(Caption(number, tr("Before the round"), text))
        elif turn.seat == rival and turn.before.phase is Phase.TURN:
            captions.append(Caption(number, tr("{player} replies").format(player=names.players[rival]), text))
    rows, outlook = ideas.difference(why, names)
    table = [("", tr("Better move"), tr("Worse move")), *rows]
    return [*captions, Caption(len(line.turns) - 1, tr("The difference"), outlook, table, 1 + (line is why.worse))]


def pointed(view: View, why: Comparison | None, names: Names) -> Coaching:
    """Returns a nudge towards an idea, which leaves the move to the player."""
    return Coaching(view, tr("Coach"), ideas.nudge(why, names), named=why.nudge_lit if why else Mentions())


def first_step(waiting: Coaching, best: Sequence[Hint], names: Names) -> Coaching:
    """Returns the first step of help, from the best move of each search so far, the shortest first.

    The first nudge stays only while it points to the idea that the hint will give. If it changes, the title says so.
    """
    view, nudge = waiting.view, waiting
    if best:
        first, last = best[0].why, best[-1].why
        nudge, final = pointed(view, first, names), pointed(view, last, names)
        holds = first and last and first.idea and (first.idea, first.nudge_lit) == (last.idea, last.nudge_lit)
        if not holds and final.text != nudge.text:
            nudge = replace(final, title=tr("On a closer look"))
    buttons: list[Button] = [(Command.HINT, tr("Tell me the move"), "hint")]
    if view.phase is not Phase.TURN:
        return replace(nudge, buttons=buttons)
    note = tr("Or select a delivery, to hear what the coach thinks of it.")
    return replace(nudge, note=note, buttons=[*buttons, (Command.GOAL, tr("Way to a goal…"), "goal")])


def same_cities(one: Action, other: Action) -> bool:
    """Tells whether two actions are the same delivery, however they pay for it."""
    return isinstance(one, Deliver) and choice_of(one) == choice_of(other)


def nudged(view: View, verdict: Verdict, names: Names) -> Coaching:
    """Returns what a move loses, and a nudge towards a better one."""
    nudge = pointed(view, verdict.why, names)
    text = f"{cost(verdict)} {nudge.text}"
    if same_cities(verdict.played.actions[0], verdict.best.actions[0]):
        text = " ".join([tr("The cities are right, but there is a better way to play it."), text])
    return replace(nudge, title=grade_name(verdict.grade), grade=verdict.grade, text=text)


def explained(view: View, verdict: Verdict, names: Names, own: str, better: str, *, advised: bool = False) -> Coaching:
    """Returns a judged move with its reason, beside the best one if it loses anything. The two get these labels.

    A move that was `advised` is not praised.
    """
    played, best, grade = verdict.played, verdict.best, verdict.grade
    cards = [CoachCard(played, own, grade, against=verdict.runner_up if played == best else best)]
    if not verdict.found_best:
        cards.append(CoachCard(best, better, Grade.BEST, better=True, against=played))
    coaching = Coaching(view, grade_name(grade), cards=cards, grade=grade)
    return reasoned(coaching, verdict.why, names, praising=verdict.found_best and not advised)


def advised(view: View, hints: Sequence[Hint], names: Names, shown: int | None) -> Coaching:
    """Returns the best move with its reason. With `shown`, it lists the alternatives too, and explains that one."""
    cards = [
        CoachCard(hint, letter, against=hints[0] if place else next(iter(hints[1:]), None))
        for place, (hint, letter) in enumerate(zip(hints, "ABC", strict=False))
    ]
    play: Button = Command.PLAY_SHOWN, tr("Play it"), "play"
    if shown is not None:
        return reasoned(Coaching(view, tr("The best moves"), "", cards, shown, buttons=[play]), hints[shown].why, names)
    buttons = [(Command.HINT, tr("Other moves"), "moves"), play] if hints[1:] else [play]
    return reasoned(
        Coaching(view, move_name(view, hints[0], names), "", cards[:1], buttons=buttons), hints[0].why, names
    )


def way_to_goal(inquiry: Inquiry, verdict: Verdict | None, names: Names, *, kept: bool) -> Coaching:
    """Returns the answer about a goal. The verdict is on the way's first move, and `kept` says that it is the plan."""
    view, goal, answer = inquiry.view, inquiry.goal, inquiry.answer
    back: Button = Command.BACK, tr("Back"), "back"
    if goal is None:
        text = tr("Click a city, one of your missions or a track, to see the soonest way there.")
        return Coaching(view, tr("What is your goal?"), text, buttons=[back])
    other = tr("Level 3?") if goal.kind is GoalKind.POST else tr("A post?")
    aside = None if inquiry.city is None else (Command.OTHER_GOAL, other, "")
    coaching = Coaching(view, goals.goal_name(view, goal, names), buttons=[back], aside=aside)
    if answer is None:
        return coaching
    found, basis = goals.answer_sentences(view, goal, answer.plan)
    if not answer.turns:
        return replace(coaching, text=f"{found} {basis}")
    recorder = LineRecorder(view)
    for turn in answer.turns:
        recorder.pass_others()
        recorder.play_planned(turn.intended.actions)
    places = (place for place, turn in enumerate(recorder.line.turns) if turn.before.phase is Phase.TURN)
    captions = [
        Caption(place, goals.numbered(number, goals.turn_title(turn, names)), goals.turn_text(turn, names))
        for number, (place, turn) in enumerate(zip(places, answer.turns, strict=True))
    ]
    keep: Button = (
        (Command.KEEP_WAY, tr("Plan kept"), "check") if kept else (Command.KEEP_WAY, tr("Keep the plan"), "plan")
    )
    return replace(
        coaching,
        text=found if verdict is None else f"{found} {goals.first_move_cost(verdict)}",
        note=basis,
        lines=[CaptionedLine(recorder.line, coaching.title, captions)],
        buttons=[_show_me(), keep, (Command.PLAY_SHOWN, tr("Play it"), "play")],
    )
