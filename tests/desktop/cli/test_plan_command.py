"""`plan`."""

import pytest

from engine import parse_action
from tests.support.examples import encoded, example, replayed
from tests.support.exhaustive import follow_plan
from tests.support.games import turn_starts

GAME = replayed(example())
LAST_TURN = GAME.turn_spans()[-1].start


@pytest.fixture
def plan(run, tmp_path):
    def plan(goal, *flags, actions=4):
        (tmp_path / "game.tegame").write_bytes(encoded(example(actions=actions)))
        return run("plan", "game.tegame", "--goal", goal, *flags)

    return plan


def test_a_plan_that_is_found(plan):
    (answer,) = plan("POST:kyiv", "--json").answers
    assert (answer["goal"], answer["status"], answer["proved"]) == ("post:kyiv", "found", True)
    reached = follow_plan(turn_starts(GAME)[0], [parse_action(action) for action in answer["plan"]])
    assert len(reached) == answer["turns"]
    assert "post:kyiv" in reached[-1]
    text = plan("post:kyiv").out
    assert f"post:kyiv takes {answer['turns']} turn" in text
    assert all(action in text for action in answer["plan"])


def test_a_goal_that_is_reached_and_one_that_never_will_be(plan):
    view = GAME.view(None, LAST_TURN)
    finished, untouched = (view.board.cities[view.levels.index(level)] for level in (3, 1))
    (answer,) = plan(f"level3:{finished}", "--json", actions=LAST_TURN).answers
    assert (answer["status"], answer["turns"], answer["proved"], answer["plan"]) == ("found", 0, True, [])
    assert "is already reached" in plan(f"level3:{finished}", actions=LAST_TURN).out
    (answer,) = plan(f"level3:{untouched}", "--json", actions=LAST_TURN).answers
    assert (answer["status"], "plan" in answer) == ("impossible", False)
    assert "can't be done, unless an opponent changes the map" in plan(f"post:{finished}", actions=LAST_TURN).out


@pytest.mark.parametrize(
    ("goal", "actions", "cause"),
    [
        ("paris", 4, "'paris' is no goal; write post:CITY"),
        ("post:", 4, "is no goal"),
        ("level:paris", 4, "'level' is no kind of goal; did you mean 'level3'?"),
        ("post:pariss", 4, "game.tegame: there is no city 'pariss'; did you mean 'paris'?"),
        ("level3:\x1b[2J", 4, "use one of lisbon, "),
        ("track:rial", 4, "did you mean 'rail'?"),
        ("mission:balticc", 4, "there is no mission 'balticc'; did you mean 'baltic'?"),
        (f"mission:{example()['deal']['missions'][-1]}", 4, "does not hold the mission"),
        ("track:sea", 0, "a turn must be about to begin, but the next action is 'keep'"),
        ("track:sea", 5, "a turn must be about to begin"),
        ("track:sea", None, "the game is over"),
    ],
)
def test_bad_input(plan, goal, actions, cause):
    ran = plan(goal, actions=actions)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert "\x1b" not in ran.err


def test_as_a_pipe(run):
    lines = b"\n".join(encoded(example(actions=actions)) for actions in (None, 4))
    ran = run("plan", "-", "--goal", "post:kyiv", "--json", stdin=lines)
    assert ran.status == 2
    assert [answer.get("status") for answer in ran.answers] == [None, "found"]
