"""The coach's sentences are short and whole in both languages, and the commands say the window's."""

import re
from dataclasses import replace

import pytest

from ai.coach.ideas import Claim, Idea
from desktop.cli.naming import EnglishNames
from desktop.game.common.coaching import Coaching
from desktop.game.common.explaining import first_step
from desktop.ui import language, translation
from desktop.wording.coach import behind
from desktop.wording.ideas import captions, difference, idea_name, idea_practice, nudge, praise, reason
from desktop.wording.names import Names
from engine.position import Phase
from tests.support.claims import check_reason
from tests.support.reasons import any_hint, example_of, line_of


@pytest.fixture(params=language.LANGUAGES)
def spoken(qapp, request):
    language.switch(request.param)
    yield
    language.switch("en")


def said(why, names):
    lines = [text for line in (why.better, why.worse) for text in captions(line, names)]
    return [reason(why, names), praise(why, names), nudge(why, names), *lines, difference(why, names).outlook]


def test_a_reason_has_at_most_two_sentences_of_thirty_words_and_names_what_it_lights(spoken):
    for game, _, why, _ in map(example_of, Claim):
        names = Names(game.edition, game.players)
        words = reason(why, names)
        assert len(words.split()) <= 30 and len(re.findall(r"[.!?]( |$)", words)) <= 2
        cities = replace(why, temptation=None).lit.cities  # A long sentence has no room for what tempts.
        lit = [*map(names.city, cities), *map(names.mission, why.lit.missions)]
        assert all(name in words for name in [*lit, *(names.players[seat] for seat in why.lit.seats)])
        assert all(
            text[0].isupper() and text[-1] in ".?" and not re.search(r"[{}%]|  |None", text)
            for text in said(why, names)
        )


def test_a_nudge_names_no_city_and_a_discreet_reason_no_mission(spoken):
    for game, _, why, _ in map(example_of, Claim):
        names, board = Names(game.edition, game.players), game.edition.board
        assert not [city for city in range(len(board.cities)) if names.city(city) in nudge(why, names)]
        told = reason(why, names, discreet=True) + praise(why, names, discreet=True)
        assert not [each for each in range(len(board.missions)) if names.mission(each) in told]


def test_a_tempting_city_that_the_facts_name_too_is_told_as_a_trip(qapp):
    language.switch("en")
    game, _, why, _ = example_of(Claim.FLAWLESS, "tempts")
    twice = replace(why, temptation=why.temptation._replace(city=why.argument.origin))
    assert reason(twice, EnglishNames(game)).startswith("Going to Warsaw scores 2 points more now, but Warsaw to ")


def test_a_discreet_reason_gives_no_figure_that_counts_a_secret_mission(qapp):
    language.switch("en")
    game, _, why, _ = example_of(Claim.FLAWLESS, "tempts")
    told = reason(why, EnglishNames(game), discreet=True)
    assert why.counts_secrets and "flawless upgrade" in told and "point" not in told


def test_without_an_idea_the_words_say_whether_the_moves_are_equal(spoken):
    game, _, why, _ = example_of(Claim.STARS)
    names, vague = Names(game.edition, game.players), replace(why, argument=None)
    assert len({reason(each, names) for each in (why, vague, replace(vague, about_equal=True), None)}) == 4
    assert len({words(idea) for idea in Idea for words in (idea_name, idea_practice)}) == 2 * len(Idea)


def test_the_english_without_qt_is_the_window_s(qapp, monkeypatch):
    language.switch("en")
    examples = list(map(example_of, Claim))
    in_window = [said(each.why, Names(each.game.edition, each.game.players)) for each in examples]
    monkeypatch.setattr(translation, "_look_up", translation.english)
    assert [said(each.why, EnglishNames(each.game)) for each in examples] == in_window


def test_without_an_idea_a_plain_lead_of_the_better_line_is_told_truly(qapp):
    language.switch("en")
    told = 0
    for game, pair, why, _ in map(example_of, Claim):
        lines = pair.better.cut(pair.length), pair.worse.cut(pair.length)
        for better, worse in (lines, lines[::-1]):
            vague, names = replace(why, better=better, worse=worse, argument=None), EnglishNames(game)
            if (words := reason(vague, names)) != "No single idea explains the difference.":
                check_reason(vague, words, names)
                told += 1
    assert 10 < told <= len(Claim)


def test_a_nudge_without_an_idea_speaks_of_the_choice_at_hand(qapp):
    """In the last turn there is no next delivery to think of."""
    nudges = {}
    for game, _, why, _ in map(example_of, Claim):
        turn = why.better.turns[0]
        for done, view in enumerate(turn.views[:-1], 1):
            if view.phase in (Phase.LANE, Phase.STEP, Phase.CITY):
                vague = replace(why, better=line_of(view, ", ".join(map(str, turn.actions[done:]))), argument=None)
                nudges[view.phase] = nudge(vague, EnglishNames(game))
    assert len(set(nudges.values())) == 3 and not [one for one in nudges.values() if "delivery" in one]


def test_a_first_nudge_gives_way_if_the_same_move_is_best_for_another_idea(qapp):
    language.switch("en")
    game, _, why, _ = example_of(Claim.STARS)
    names, waiting = Names(game.edition, game.players), Coaching(why.better.start, "Coach")
    for claim, title in ((Claim.STARS_AHEAD, "Coach"), (Claim.FLAWLESS, "On a closer look")):
        final = replace(why, argument=replace(why.argument, claim=claim))
        told = first_step(waiting, [replace(any_hint(), why=each) for each in (why, final)], names)
        assert (told.title, told.text) == (title, nudge(why if title == "Coach" else final, names))


def test_a_move_that_is_about_equal_is_not_said_to_win_less_often(qapp):
    best = replace(any_hint(), why=None, win_chance=0.6)
    words = [behind(replace(best, win_chance=each), best) for each in (0.52, 0.4)]
    assert words == [
        "about as good",
        "wins less often",
    ]
