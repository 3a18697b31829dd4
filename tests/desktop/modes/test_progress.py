"""Profiles, and the figures that are derived from finished games."""

import json
from dataclasses import replace
from datetime import datetime

import pytest

from ai.levels import LEVELS, RATINGS
from desktop.game.common.drawing import Drawing
from desktop.modes.progress.skill import Skill
from desktop.modes.progress.skill_pictures import accuracy_chart, figures
from desktop.modes.progress.statistics import FIRST_RATING, Statistics, Unrated
from desktop.storage.profiles import ProfilesFile
from desktop.storage.summary import GameSummary, action_codes
from engine import Game, Player, load_record
from engine.scoring import Rank
from tests.desktop.shell.test_window import dialog, press

LONG = 120_000
START = FIRST_RATING


def result(day, *opponents, score=50, aids=(), deal=None, course=None, finished=True):
    """A game of the profile `me`. Each opponent is a control and a score."""
    players = [
        Player(name="A", control="human", profile="me"),
    ]
    players += [Player(name="B", control=c, rating=START if c == LEVELS[0] else RATINGS.get(c)) for c, _ in opponents]
    ranks = (Rank(score, 0), *(Rank(points, 0) for _, points in opponents))
    actions = action_codes((f"action {course or day}", "last action")[: 1 + finished])
    dates = datetime(2030, 1, day), datetime(2030, 1, day, 1)
    return GameSummary(str(day), *dates, tuple(players), ranks, aids, str(deal or day), actions, finished)


def test_the_rating_follows_the_results_and_picks_the_next_opponent():
    assert Statistics("me", []).next_opponent == LEVELS[0]
    won, lost, tied = (Statistics("me", [result(1, (LEVELS[0], points))]).rating for points in (40, 60, 50))
    assert won - START == pytest.approx(START - lost) == pytest.approx(174.7, abs=0.5) and tied == START
    even = Statistics("me", [result(day, ("merchant", 40 + 20 * (day % 2))) for day in range(1, 31)])
    assert even.next_opponent == "merchant" and even.against("merchant") == (15, 15) and even.wins == 15
    assert Statistics("me", [result(1, (LEVELS[0], 40), (LEVELS[0], 60))]).rating == START
    assert not Statistics("another", [result(1, ("clerk", 40))]).games


def test_casual_games_count_for_the_next_opponent_but_not_for_the_rating():
    def after(*games, **changes):
        return Statistics("me", [replace(game, rated=False, **changes) for game in games])

    win = result(30, ("merchant", 40))
    assert (after(win).next_opponent, after(win).rating) == ("merchant", START)
    assert after(result(1, ("merchant", 60))).next_opponent == LEVELS[0]
    losses = [result(day, (LEVELS[0], 60)) for day in range(1, 30)]
    assert after(*losses).next_opponent == LEVELS[0] and after(*losses, win).next_opponent == "merchant"
    assert after(win, aids=("hint",)).next_opponent == "merchant"
    assert after(win, aids=("replay",)).next_opponent == after(win, challenge="cartel").next_opponent == LEVELS[0]


def test_which_games_are_not_rated():
    statistics = Statistics(
        "me",
        [
            result(1, ("clerk", 40), aids=("stand-in",)),
            result(2, ("clerk", 40), deal=1),
            result(3, ("clerk", 40), ("human", 40)),
            result(4, ("random", 40)),
            result(5, ("random", 40), deal=4, course=4),
        ],
    )
    reasons = [Unrated.AIDED, Unrated.KNOWN_DEAL, Unrated.NOT_LEVELS, Unrated.NOT_LEVELS]
    assert [game.unrated for game in statistics.games] == reasons and statistics.rating == START


@pytest.mark.parametrize(
    ("earlier", "unrated"),
    [({"course": 2}, None), ({"course": 2, "aids": ("hint",)}, Unrated.KNOWN_DEAL), ({}, Unrated.KNOWN_DEAL)],
)
def test_an_unfinished_game_makes_its_deal_known_unless_it_is_a_plain_earlier_save(earlier, unrated):
    games = [result(1, ("clerk", 0), deal=2, finished=False, **earlier), result(2, ("clerk", 40))]
    assert [game.unrated for game in Statistics(games[0].players[0].profile, games).games] == [unrated]


def test_the_file_keeps_unknown_fields_and_a_damaged_one_is_set_aside(home):
    path = home / "profiles.json"
    path.write_text('{"version": 2, "people": [{"id": "a", "name": "Ada", "hat": 1}]}')
    ProfilesFile(home).save()
    assert json.loads(path.read_text())["people"] == [{"id": "a", "name": "Ada", "hat": 1}]
    path.write_text('{"people": 3}')
    file = ProfilesFile(home)
    assert file.set_aside[0].read_text() == '{"people": 3}' and len(file.values.people) == 1


def progress(window, qtbot):
    window.commands["progress"].trigger()
    opened = dialog()
    qtbot.waitUntil(lambda: opened._summaries is not None, timeout=LONG)
    return opened


def test_a_profile_is_made_plays_and_finds_its_game(window, qtbot, home, example):
    name = "../<b>A&%1"
    press(window, "Progress")
    opened = dialog()
    press(opened, "New profile…")
    dialog().field.setText(name)
    press(dialog(), "Save")
    assert opened.chooser.currentText() == name
    press(opened, "Next opponent: Apprentice")
    press(dialog(), "Start the game")
    players = window.game.players
    assert [(one.name, one.control) for one in players] == [(name, "human"), ("Red", "apprentice")]
    assert players[0].profile == ProfilesFile(home).values.current.id
    assert sorted(path.name for path in home.iterdir()) == ["games", "profiles.json", "settings.json"]

    record = example("europe-2-players", 1000)[0].record()
    whole = Game(record.model_copy(update={"players": players}))
    window.files.begin(whole)
    (saved,) = (saved.path for saved in window.files.games.recent(9) if saved.game.to_move is None)
    window.game_screen.controller.undo()
    assert load_record(saved).actions == record.actions and not load_record(saved).aids
    window.show_start()

    opened = progress(window, qtbot)
    (game,) = opened.statistics.games
    assert (game.score, game.place, game.unrated) == (66, 2, None) and game.change < 0
    assert f"Rating: {round(opened.statistics.rating)}. Games: 1" in opened.figures.accessibleName()
    press(opened, "Review")
    assert window.page.review.isVisible() and window.page.review.grader.game.record().actions == record.actions

    opened = progress(window, qtbot)
    press(opened, "Rename…")
    dialog().field.setText("Ada")
    press(dialog(), "Save")
    assert ProfilesFile(home).values.current.name == window.files.folder.last_players()[0].name == "Ada"
    assert opened.statistics.games
    press(opened, "Remove…")
    press(dialog(), "Remove")
    assert not opened.statistics.games and saved.exists()
    opened.reject()


def test_the_tutor_is_a_setting(window, home, example):
    window.files.begin(example("europe-2-players")[0])
    window.commands["settings"].trigger()
    dialog().tutor.click()
    assert window.game_screen.coach.tutoring and json.loads((home / "settings.json").read_text())["tutor"]
    dialog().accept()


def test_accuracies_by_win_chance_are_marked_and_never_averaged_with_those_by_points(qapp):
    skill = Skill(0, 0, 0, 0, 0, 0, [80, 90], [40, 50, 60], compared=0, own_points=(), strong_points=())
    assert "Recent accuracy: 85" in figures(skill, Drawing(600, 100))
    assert "Recent accuracy: 50" in figures(replace(skill, accuracies=[]), Drawing(600, 100))
    told = accuracy_chart(skill, Drawing(320, 190))
    assert told.startswith("Accuracy in reviewed games: 40, 50, 60, 80, 90. Shaded: 3")
    assert "Shaded" not in accuracy_chart(replace(skill, earlier_accuracies=[]), Drawing(320, 190))
