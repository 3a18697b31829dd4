"""`review`."""

from functools import partial

import pytest

from ai.coach.hints import candidates, hints
from ai.coach.ideas import Claim
from ai.coach.question import question_at
from desktop.cli.naming import EnglishNames
from desktop.wording.ideas import reason
from engine import Game, write_record
from tests.support.coaching import SMALL, case, until
from tests.support.examples import encoded, example
from tests.support.games import small_game
from tests.support.reasons import example_of, made_turn


@pytest.fixture
def opening(tmp_path):
    path = tmp_path / "opening.tegame"
    path.write_bytes(encoded(example(actions=5)))
    return path


def test_every_action_is_in_one_graded_turn(run, opening):
    (answer,) = run("review", "--json", opening).answers
    turns = answer["turns"]
    assert [action for turn in turns for action in turn["played"]] == example(actions=5)["actions"]
    assert [(turn["index"], turn["seat"]) for turn in turns] == [(0, 0), (1, 1), (2, 1), (3, 0), (4, 0)]
    for turn in turns:
        grades = [(7, "blunder"), (4, "mistake"), (2, "inaccuracy"), (0.5, "good"), (0, "best")]
        assert turn["grade"] == next(grade for least, grade in grades if turn["lost_points"] >= least)
        assert turn["best"] and turn["why"].endswith(".")
        assert sum(turn["win_chances"]) == pytest.approx(1)


def test_the_text_names_no_mission_of_an_unfinished_game(run, opening):
    ran = run("review", opening)
    assert ran.status == 0
    assert "played  keep ..." in ran.out
    assert not [mission for mission in example()["deal"]["missions"] if mission in ran.out]


@pytest.fixture
def made_review(monkeypatch, tmp_path):
    """An unfinished game whose review has a secret mistake of seat 0, and an open one of seat 1."""
    secret, open_to_all = (example_of(claim) for claim in (Claim.RAISES_MISSION, Claim.STARS))
    turns = [made_turn(2, 0, 5, secret.why), made_turn(3, 1, 3, open_to_all.why), made_turn(4, 1, 0, None)]
    monkeypatch.setattr("desktop.cli.review.review", lambda game: turns)
    (tmp_path / "game.tegame").write_bytes(write_record(until(secret.game, 5).record()))
    return EnglishNames(secret.game).mission(secret.why.argument.mission)


def test_a_review_gives_the_window_s_sentences_and_each_seat_s_moments(run, made_review):
    (answer,) = run("review", "--json", "game.tegame").answers
    assert answer["moments"] == [[2], [3]]
    secret, stars, forced = (turn["why"] for turn in answer["turns"])
    assert (
        made_review in secret
        and stars.startswith("Follow the stars: ")
        and forced == "No other choice makes a difference."
    )


def test_the_text_of_an_unfinished_game_keeps_a_reason_that_names_a_mission_to_itself(run, made_review):
    text = run("review", "game.tegame").out
    assert made_review not in text and "secret mission" in text and "Follow the stars. " in text


def test_a_missing_file_is_bad_input(run):
    ran = run("review", "missing.tegame")
    assert ran.status == 2
    assert "missing.tegame: there is no such file" in ran.err


def test_only_a_finished_game_has_a_card_spending(run, opening, tmp_path, monkeypatch):
    monkeypatch.setattr("desktop.cli.review.review", lambda game: [])  # Grading a whole game is slow.
    assert "spending" not in run("review", "--json", opening).answers[0]
    game = small_game(24)
    (tmp_path / "game.tegame").write_bytes(write_record(game.record()))
    spending = run("review", "--json", "game.tegame").answers[0]["spending"]
    text = run("review", "game.tegame").out
    assert len(spending) == len(game.players)
    assert any(each["gain"] for each in spending)
    for seat, each in enumerate(spending):
        better = Game(game.record().model_copy(update={"actions": each["actions"]}))
        assert (better.to_move, each["proved"]) == (None, True)
        assert better.scores()[seat].total == game.scores()[seat].total + each["gain"]
        assert f"Card spending of P{seat}: {each['gain'] or 'as played'}" in text
    assert "better  deliver" in text


def test_hint_within_a_turn_has_the_figures_of_the_search_that_began_it(run, tmp_path, monkeypatch):
    monkeypatch.setattr("ai.coach.hints.candidates", partial(candidates, effort=SMALL))
    game = until(case("deal-71"), 6)
    best = candidates(question_at(game), SMALL)[0]
    for action in best.actions[:2]:  # A first delivery always comes to a crossing.
        (tmp_path / "game.tegame").write_bytes(write_record(game.record()))
        (answer,) = run("hint", "--json", "game.tegame").answers
        assert answer["why"] == reason(hints(question_at(game), SMALL)[0].why, EnglishNames(game))
        found = answer["candidates"]
        own = next(each for each in found if each["action"] == str(action))
        assert (own["win_chance"], own["lead"], own["value"]) == (best.win_chance, best.lead, round(best.worth, 3))
        game.play(action)
