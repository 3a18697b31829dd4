"""A program's mistake gets a clear error, and changes nothing."""

import pytest

from ai import BASELINES, LEVELS, make_bot
from engine import Game, UnreadableActionError
from engine.actions import ChooseLane, Deliver, Keep, Start, Step, TakeCard
from engine.pieces import Cards, Lane
from tests.support.examples import example, replayed


def before(kind):
    whole = replayed(example("europe-5-players"))
    count = next(index for index, move in enumerate(whole.moves) if isinstance(move.action, kind))
    return replayed(example("europe-5-players", count)), whole.moves[count].action


@pytest.mark.parametrize(
    ("kind", "spoil", "words"),
    [
        (Step, lambda _: Step(0), "kind of Step must be an engine.pieces.Kind, not 0"),
        (Step, lambda _: Step(Lane.UPPER), "Kind"),
        (ChooseLane, lambda _: ChooseLane(7), "Lane, not 7"),
        (TakeCard, lambda _: TakeCard("sea"), "Kind, not 'sea'"),
        (Keep, lambda _: Keep(3), "must be text"),
        (Start, lambda _: None, "None is no action"),
        (Start, lambda _: Start, "is no action"),
        (Deliver, lambda good: Deliver(good.origin, good.destination, tuple(good.cards)), "Cards"),
        (Deliver, lambda good: Deliver(good.origin, good.destination, Cards(*map(float, good.cards))), "whole"),
    ],
)
def test_a_malformed_action_is_refused(kind, spoil, words):
    game, good = before(kind)
    record = game.record()
    with pytest.raises(UnreadableActionError, match=words):
        game.play(spoil(good))
    assert game.record() == record and game.play(good).action == good


@pytest.mark.parametrize("action", [ChooseLane(7), Step(-1), TakeCard(3)], ids=repr)
def test_a_view_does_not_call_it_legal(action):
    game, _ = before(type(action))
    with pytest.raises(UnreadableActionError):
        game.view(game.to_move).refusal(action)


@pytest.mark.parametrize("name", [*LEVELS, *BASELINES])
def test_a_bot_says_when_there_is_nothing_to_decide(name):
    bot = make_bot(name)
    for ask in (bot.decide, bot.advise):
        with pytest.raises(ValueError, match="the game is over"):
            ask(replayed(example()).view(0))
        with pytest.raises(ValueError, match="seat 0 is choosing a mission"):
            ask(replayed(example(actions=0)).view(1))


def test_a_game_for_one_is_refused():
    game = replayed(example())
    with pytest.raises(ValueError, match="2 to 5 players, not 1"):
        Game.new(game.edition, game.players[:1], 1)
