import pytest

from desktop.cli.replay import summary
from engine import Game, load_record
from engine.game import BadActionError
from engine.refusals import Rule
from tests.support.examples import EXAMPLES, GAMES, example, expected, replayed

REASONS = {
    "after-the-end": Rule.GAME_OVER,
    "cards-not-in-hand": Rule.CARDS_NOT_IN_HAND,
    "marker-at-end": Rule.MARKER_AT_END,
    "no-post-at-origin": Rule.NO_POST,
    "not-demanded": Rule.NOT_DEMANDED,
    "origin-empty": Rule.NO_CUBE,
    "overpaid": Rule.OVERPAID,
    "sea-detour": Rule.SEA_DETOUR,
    "skip-when-able-to-deliver": Rule.MUST_DELIVER,
    "start-city-taken": Rule.START_TAKEN,
    "underpaid": Rule.UNDERPAID,
}


def test_all_examples_are_here():
    assert len(GAMES) == 8
    assert sorted(path.stem for path in (EXAMPLES / "illegal").iterdir()) == sorted(REASONS)


@pytest.mark.parametrize("name", GAMES)
def test_every_position_is_as_expected_forwards_and_backwards(name):
    game, lines = replayed(example(name, 0)), expected(name)
    assert summary(game) == lines[0]
    for action, line in zip(example(name)["actions"], lines[1:], strict=True):
        game.play(action)
        assert summary(game) == line
    for line in reversed(lines[:-1]):
        game.undo()
        assert summary(game) == line


@pytest.mark.parametrize(("name", "rule"), REASONS.items())
def test_an_illegal_action_is_refused_by_number_text_and_rule(name, rule):
    record = load_record(EXAMPLES / "illegal" / f"{name}.tegame")
    with pytest.raises(BadActionError) as caught:
        Game(record)
    assert caught.value.cause.refusal.rule is rule
    assert str(caught.value).startswith(f"action {len(record.actions)}, '{record.actions[-1]}': ")
