"""The ideas that a player keeps missing: how they are stored and counted, and what there is to practise."""

import shutil
from datetime import date
from random import Random

import pytest

from ai.coach.ideas import Idea
from desktop.game.common.intents import Command
from desktop.modes.learn.lessons import lesson_tasks
from desktop.modes.progress.missed import MissedIdea, Trend, counted, most_missed
from desktop.modes.puzzles.posing import from_bundle
from desktop.modes.puzzles.practice import lesson_for, puzzles_for
from desktop.storage.bundled import bundled_puzzles
from desktop.storage.reviews import Mistake, ReviewFolder, StoredReview, position_code
from desktop.wording.ideas import idea_name
from tests.support.coaching import CASES, played_game, until
from tests.support.windows import buttons, dialog, press

TODAY = date(2040, 1, 2)


def reviewed(turns, **missed):
    return StoredReview(profile="first", turns=turns, missed=missed)


@pytest.mark.parametrize(
    ("misses", "turns", "trend"),
    [
        ([6, 6, 0, 0, 0], [12] * 5, Trend.TOO_EARLY),
        ([3, 3, 3, 0, 0, 0], [12] * 6, Trend.BETTER),
        ([0, 0, 0, 3, 3, 3], [12] * 6, Trend.WORSE),
        ([1, 1, 1, 0, 0, 0], [12] * 6, Trend.UNCLEAR),
        ([6, 6, 6, 2, 2, 2], [12, 12, 12, 4, 4, 4], Trend.UNCLEAR),  # Shorter games are no progress.
    ],
)
def test_a_trend_goes_by_misses_per_turn_and_needs_evidence(misses, turns, trend):
    assert MissedIdea(Idea.LANE, misses, turns).trend is trend


def test_a_player_who_does_not_change_is_seldom_told_otherwise_and_one_who_does_mostly_is():
    rng = Random(1)

    def trends(early, late):
        games = (
            [sum(rng.random() < rate for _ in range(12)) for rate in [early] * 10 + [late] * 10] for _ in range(500)
        )
        return [MissedIdea(Idea.LANE, misses, [12] * 20).trend for misses in games]

    assert trends(0.15, 0.15).count(Trend.UNCLEAR) > 450 and trends(0.25, 0.05).count(Trend.BETTER) > 450


def test_reviews_without_ideas_single_slips_and_unknown_ideas_do_not_count():
    games = [reviewed(12, lane=2, unheard_of=9)] * 6 + [reviewed(12, lane=2, flawless=1)]
    (missed,) = most_missed(counted([*games, *[StoredReview(profile="first", accuracy=50)] * 30]))
    assert (missed.idea, sum(missed.misses), sum(missed.turns), missed.trend) == (Idea.LANE, 14, 84, Trend.UNCLEAR)


def test_a_review_of_release_0_2_gets_its_ideas_when_the_game_is_reviewed_again(tmp_path):
    shutil.copytree(CASES.parent / "folder-0.2.0" / "home" / "reviews", tmp_path / "reviews")
    folder = ReviewFolder(tmp_path)
    (file,) = folder.of_profile("first")
    old = file.values
    assert not counted([old])
    again = reviewed(13, lane=2).model_copy(update={"accuracy": 1})
    again.mistakes = [old.mistakes[1].model_copy(update={"idea": "lane", "misses": 5})]
    folder.add(folder.game_of(file), again)
    new = folder.of_profile("first")[0].values
    assert (new.turns, new.missed, new.accuracy, new.by_points) == (13, {"lane": 2}, old.accuracy, False)
    assert [(one.idea, one.misses) for one in new.mistakes] == [("", 0), ("lane", 0), ("", 0)]


@pytest.mark.parametrize("idea", Idea)
def test_every_idea_has_puzzles_also_once_they_are_all_solved(idea, tmp_path):
    solved = {one.id: True for one in bundled_puzzles()}
    assert {one.origin.idea for one in puzzles_for(idea, solved, ReviewFolder(tmp_path), "first", TODAY)} == {
        idea.value
    }


def test_lessons_and_puzzles_name_only_ideas_that_exist():
    named = [one.idea for one in bundled_puzzles() if one.idea]
    assert all(task.ideas for task in lesson_tasks().values())
    taught = [idea for task in lesson_tasks().values() for idea in task.ideas]
    assert {*named, *taught} <= {idea.value for idea in Idea}
    assert (lesson_for(Idea.LANE, []), lesson_for(Idea.LANE, ["lanes"])) == ("lanes", None)


def test_practice_ends_with_the_players_own_mistakes_that_are_due(tmp_path):
    game, folder, review = played_game(2), ReviewFolder(tmp_path), reviewed(12)
    kinds = {4: ("finish-city", ""), 9: ("finish-city", "2041-01-01"), 15: ("lane", "")}
    review.mistakes = [
        Mistake(position=position_code(game, at), at=at, actions=1, idea=idea, due=due)
        for at, (idea, due) in kinds.items()
    ]
    folder.add(game, review)
    *bundled, own = puzzles_for(Idea.FINISH_CITY, {}, folder, "first", TODAY)
    assert [one.origin in bundled_puzzles() for one in bundled] == [True] * 4 and own.origin.mistake.at == 4


def test_progress_shows_the_missed_ideas_and_a_click_practises_one(window, no_ai):
    for number in range(6):
        review = reviewed(12, lane=4 * (number < 3), forestall=1).model_copy(update={"played": str(number)})
        window.files.reviews.add(until(played_game(2), 20 + number), review)
    rows = [
        f"{idea_name(Idea.LANE)}. Missed in 12 turns out of 72. Getting better",
        f"{idea_name(Idea.FORESTALL)}. Missed in 6 turns out of 72. No clear change",
    ]
    for row in rows:
        window.show_progress()
        dialog().tabs.setCurrentIndex(2)
        assert [name for name in buttons(dialog()) if "Missed" in name] == rows
        press(dialog(), row)
        if row is rows[0]:
            assert window.page.guide.lesson.key == "lanes"
    assert window.page.puzzles.posed.origin.idea == Idea.FORESTALL.value


def test_the_answer_of_a_last_turn_says_why_and_shows_it(window, driver, no_ai):
    puzzle = next(one for one in bundled_puzzles() if one.gain and one.idea == Idea.FINISH_CITY.value)
    window.challenges.pose(from_bundle([puzzle]))
    hands = driver(window.game_screen)
    hands.click(Command.ANSWER)
    showing = window.game_screen.showing
    city = showing.coaching.named.cities[-1]
    assert showing.view.levels[city] == 3 and showing.names.city(city) in showing.coaching.text.split("The solution")[0]
    hands.click(Command.SHOW_ME)
    assert window.game_screen.show_me.is_open
