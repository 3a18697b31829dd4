"""Plays one game of a match."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from time import perf_counter

from ai.arena.entrants import describe, is_custom, maker, raise_if_interrupted
from ai.arena.schedule import Match
from ai.bot import Bot
from engine import Action, IllegalActionError, UnreadableActionError, View, parse_action
from engine.actions import check_action
from engine.position import OVER, TURN
from engine.scoring import Rank
from engine.setup import set_up, shuffle
from engine.state import State


@dataclass(frozen=True, slots=True)
class GameOutcome:
    """A finished game. The sequences go by player, not by seat."""

    game: int
    actions: int
    ranks: Sequence[Rank]
    turn_seconds: Sequence[array[float]] = ()
    tallies: Sequence[Counter[str] | None] = ()


@dataclass(frozen=True, slots=True)
class Failure:
    """A game that a bot broke off."""

    game: int
    player: int
    cause: str
    actions: Sequence[Action]
    """The actions that were played before the fault."""


class _IllegalAnswerError(Exception):
    """A bot's answer is not a legal action."""


class Referee:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._board = match.board
        self._makers = [maker(name) for name in match.players]
        self._dealt: tuple[int, State] | None = None

    def play(self, game: int, actions: list[Action]) -> GameOutcome | Failure:
        """Plays a game with fresh bots, and adds its actions to the list."""
        match = self._match
        seating = match.seating(game)
        state = self._set_up(game)
        bots: dict[int, Bot] = {}
        seconds = [array("f") for _ in seating]
        player = 0
        try:
            for player in seating:
                bots[player] = self._makers[player](match.bot_seed(game, player))
            deciders: list[Callable[[View], Action]] = [
                partial(_guarded, bots[each], state) if is_custom(match.players[each]) else bots[each].decide
                for each in seating
            ]
            # `random` only ever draws from the list of legal actions, so its answers need no second look.
            plays = [state.apply if match.players[each] == "random" else state.play for each in seating]
            look, note = state.view, actions.append
            while state.phase is not OVER:
                seat = state.mover
                player, decide, play = seating[seat], deciders[seat], plays[seat]
                timed, began = state.phase is TURN, perf_counter()
                play(action := decide(look(seat)))
                note(action)
                while state.mid_turn:
                    play(action := decide(look(seat)))
                    note(action)
                if timed:
                    seconds[player].append(perf_counter() - began)
        except _IllegalAnswerError as error:
            return Failure(game, player, str(error), actions)
        except (Exception, SystemExit) as error:
            return Failure(game, player, f"failed with {describe(error)}", actions)
        tallies = [getattr(bots[each], "tally", None) for each in range(len(seating))]
        counted = [tally.copy() if isinstance(tally, Counter) else None for tally in tallies]
        return GameOutcome(game, len(actions), ranks(state, seating), seconds, counted)

    def _set_up(self, game: int) -> State:
        """Returns a game's first state. The rotations of a deal share one set-up."""
        deal = self._match.deal(game)
        if self._dealt is None or self._dealt[0] != deal:
            self._dealt = deal, set_up(self._board, len(self._makers), shuffle(self._board, deal))
        return self._dealt[1].copy()


def ranks(end: State | View, seating: list[int]) -> list[Rank]:
    return [end.rank(seating.index(player)) for player in range(len(seating))]


def _guarded(bot: Bot, state: State, view: View) -> Action:
    """Returns a custom bot's answer, which may be anything, as one of the engine's own legal actions."""
    answer: object = bot.decide(view)
    raise_if_interrupted()
    legal = state.legal_actions()
    if isinstance(answer, Action) and answer in legal:
        return legal[legal.index(answer)]
    if not isinstance(answer, Action | str):
        raise _IllegalAnswerError(f"answered {repr(answer)[:100]}, which is not an action")
    try:
        if not isinstance(answer, str):
            check_action(answer)
    except UnreadableActionError as error:
        raise _IllegalAnswerError(f"answered with a malformed action: {error}") from error
    text = str(answer)
    try:
        action = parse_action(text)
        state.copy().play(action)
    except (UnreadableActionError, IllegalActionError) as error:
        raise _IllegalAnswerError(f"played the illegal action {text[:100]!r}: {error}") from error
    return action
