"""A reason is true, tells the two moves apart, and leans on nothing hidden."""

import re
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from ai import make_bot
from ai.coach import analysis
from ai.coach.analysis import MoveValue
from ai.coach.hints import hints, verdict
from ai.coach.ideas import Amount, Claim, Idea, Quantity
from ai.coach.lines import MOST_TURNS, USUAL_TURNS
from ai.coach.question import CoachQuestion, question_at
from ai.coach.reasons.comparing import arguments, compare, compare_plans, explanations
from ai.coach.reasons.contrast import gained
from ai.coach.reasons.figures import steps_of
from ai.coach.reasons.pair import LinePair, Shares
from ai.coach.review import review_turn
from ai.coach.why import why_best, why_better
from desktop.cli.naming import EnglishNames
from desktop.wording.ideas import captions, difference, nudge, praise, reason
from engine import Game, Player, load_edition
from engine.generate import generate_edition
from engine.masking import redealt
from engine.pieces import BLANK, HIDDEN
from tests.support.claims import check_reason
from tests.support.coaching import SMALL, played_game, until
from tests.support.play import odd_board, states
from tests.support.reasons import PLAYERS, example_of


@pytest.mark.parametrize("claim", Claim)
def test_each_claim_holds_in_the_engine_and_is_chosen_where_it_weighs_most(claim):
    game, pair, why, chosen = example_of(claim)
    names = EnglishNames(game)
    for words in (reason(why, names), praise(replace(why, contrasted=False), names)):
        check_reason(why, words, names)
    assert not chosen or compare(pair, about_equal=False, contrasted=True) == why


@pytest.mark.parametrize("claim", Claim)
def test_the_checker_refuses_any_wrong_figure_and_the_same_words_for_the_other_move(claim):
    game, _, why, _ = example_of(claim)
    names = EnglishNames(game)
    words = reason(why, names)
    lies = [(why, f"{words[: one.start()]}{int(one[0]) + 1}{words[one.end() :]}") for one in re.finditer(r"\d+", words)]
    for told, lie in [*lies, (replace(why, better=why.worse, worse=why.better), words)]:
        with pytest.raises((AssertionError, StopIteration, AttributeError, IndexError)):
            check_reason(told, lie, names)


def test_no_idea_is_given_for_a_difference_that_the_search_finds_elsewhere_or_not_at_all():
    _, pair, why, _ = example_of(Claim.FINISHES)
    assert compare(pair, about_equal=False, contrasted=True).idea is why.idea
    elsewhere = LinePair(pair.better, pair.worse, (0, 0, 0, 0, 40), Shares())
    assert compare(elsewhere, about_equal=False, contrasted=True).idea is None
    assert compare(pair, about_equal=True, contrasted=True).idea is None


def test_a_city_can_wait_only_if_the_better_line_scores_there_later():
    game, _, why, _ = example_of(Claim.STARS, "waits")
    names = EnglishNames(game)
    words = reason(why, names)
    assert words.startswith("Wyrna and its 4 points can wait: ")
    check_reason(why, words, names)
    for told, lie in ((why, words.replace("Wyrna", "Tavrin")), (replace(why, better=why.better.cut(1)), words)):
        with pytest.raises((AssertionError, StopIteration)):
            check_reason(told, lie, names)


@pytest.mark.parametrize(
    ("claim", "variant", "opening", "ending"),
    [
        (Claim.FLAWLESS, "tempts", "Stockholm scores 2 points more now, but ", ". Overall you gain about 4 points."),
        (Claim.WILL_REACH, "spares", "The other move scores 3 points more now, but may cost you a ", "."),
        (Claim.SPENDS, None, "Spend your cards: ", ". Within 3 turns you can be 4 steps better off."),
    ],
)
def test_a_reason_admits_what_tempts_and_ends_on_what_the_lines_come_to(claim, variant, opening, ending):
    game, _, why, _ = example_of(claim, variant)
    names = EnglishNames(game)
    words = reason(why, names)
    assert words.startswith(opening) and words.endswith(ending)
    assert "Overall" not in reason(replace(why, rough=True), names)
    check_reason(why, words, names)
    for one in re.finditer(r"\d+", words):
        with pytest.raises((AssertionError, StopIteration)):
            check_reason(why, f"{words[: one.start()]}{int(one[0]) + 1}{words[one.end() :]}", names)


def test_an_outcome_never_hides_that_the_better_line_is_further_behind_in_something_else():
    told = 0
    for pair in (example_of(claim).pair for claim in Claim):
        for why in explanations(pair, contrasted=True):
            if why.outcome and why.outcome.gains:
                steps, points = (
                    sum(sign * count(line) for sign, line in ((1, why.better), (-1, why.worse)))
                    for count in (lambda line: steps_of(line, line.seat), gained)
                )
                assert steps + points / pair.unit > 0
                told += 1
    assert told > 10


def test_a_choice_of_mission_is_explained_by_missions_alone(monkeypatch):
    of_mission, of_track = example_of(Claim.MISSION_FITS), example_of(Claim.REACHES)
    monkeypatch.setattr("ai.coach.reasons.comparing._FAMILIES", [lambda _: [of_track.why.argument]])
    found = [{each.claim.idea for each in arguments(one.pair)} for one in (of_mission, of_track)]
    assert found == [{Idea.MISSION_CHOICE}, {Idea.REACH_REWARD}]


def test_the_final_hint_keeps_the_idea_of_its_nudge_if_that_holds_too(monkeypatch):
    pair = example_of(Claim.FLAWLESS).pair
    first, second = [*dict.fromkeys(why.idea for why in explanations(pair, contrasted=False))][:2]
    monkeypatch.setattr("ai.coach.why._about_equal", lambda *_: False)
    monkeypatch.setattr("ai.coach.why.line_pair", lambda *_: pair)
    told = [why_best(SimpleNamespace(foils=[]), (), None, [None], each).idea for each in (second, Idea.MISSION_CHOICE)]
    assert told == [second, first]


def test_a_verdict_takes_the_line_of_the_longer_search_only_if_the_hint_s_shows_no_idea(monkeypatch):
    telling, other = (example_of(claim).pair for claim in (Claim.WILL_FINISH, Claim.SPENDS))
    silent = LinePair(telling.better, telling.better, (5, 0, 0, 0, 0), Shares())
    best = MoveValue((), (), 0, 0, 0, (), (), "hinted")
    played = replace(best, rechecked_against=replace(best, expected="longer"))
    monkeypatch.setattr("ai.coach.why._about_equal", lambda *_: False)
    for hinted, idea in ((telling, Idea.FINISH_CITY), (silent, Idea.LONG_HAUL)):
        pairs = {"hinted": hinted, "longer": other}
        monkeypatch.setattr("ai.coach.why.line_pair", lambda *given, pairs=pairs: pairs[given[2].expected])
        assert why_better(None, (), best, played).idea is idea


def test_a_delivery_of_one_step_and_no_points_accounts_for_nothing():
    pair = example_of(Claim.OPENS_GOODS).pair
    step, points = Amount(Quantity.STEPS, 1), Amount(Quantity.POINTS, 2)
    assert pair.most_for([step]) == 0 < pair.most_for([step, points])


def test_one_bonus_step_of_a_rival_does_not_explain_a_mistake():
    pair = example_of(Claim.TAKES_CARD, "step").pair
    grave = LinePair(pair.better, pair.worse, (0, 0, 0, 0, 5), Shares(rivals=5))
    assert Claim.TAKES_CARD in [each.claim for each in arguments(grave)]
    told = compare(grave, about_equal=False, contrasted=True).argument
    assert told is None or told.claim is not Claim.TAKES_CARD


def test_the_coach_looks_a_turn_further_only_when_the_usual_lines_show_no_idea(monkeypatch):
    telling = example_of(Claim.FINISHES).pair
    silent = LinePair(telling.better, telling.better, (5, 0, 0, 0, 0), Shares())
    monkeypatch.setattr("ai.coach.why._about_equal", lambda *_: False)
    for pairs, idea in (
        ({USUAL_TURNS: telling}, Idea.FINISH_CITY),
        ({USUAL_TURNS: silent, MOST_TURNS: telling}, Idea.FINISH_CITY),
        ({USUAL_TURNS: silent, MOST_TURNS: silent}, None),
    ):
        monkeypatch.setattr("ai.coach.why.line_pair", lambda *given, pairs=pairs: pairs[given[-1]])
        assert why_better(None, (), None, SimpleNamespace(rechecked_against=None)).idea is idea


def test_two_plans_are_compared_without_a_search():
    game, pair, *_ = example_of(Claim.FINISHES)
    better, worse = pair.ours[0].actions, pair.theirs[0].actions
    why, names = compare_plans(pair.start, better, worse), EnglishNames(game)
    assert why.idea is Idea.FINISH_CITY and compare_plans(pair.start, worse, worse).about_equal
    check_reason(why, reason(why, names), names)


def test_the_ids_that_are_stored_stay():
    ids = (
        "finish-city own-card city-card bonus-steps flawless long-haul pays-back lane reach-reward card-short "
        "new-goods turn-order forestall opens-for-rival mission-step mission-choice"
    )
    assert [Idea(each) for each in ids.split()] == list(Idea)
    assert {claim.idea for claim in Claim} == set(Idea)


def all_words(why, names):
    lines = [captions(line, names) for line in (why.better, why.worse)]
    return reason(why, names), nudge(why, names), why.lit, lines, difference(why, names)


def played_at_random(edition, seats, rules=(), deal=5):
    players = [Player(name=name, control="human") for name in PLAYERS[:seats]]
    game, bot = Game.new(edition or load_edition("europe-2"), players, deal, rules), make_bot("random")
    while game.to_move is not None:
        game.play(bot.decide(game.view(game.to_move)))
    return game


@pytest.mark.parametrize(("cities", "seats", "rules"), [(0, 2, ()), (10, 5, ("open_missions",))])
def test_the_search_s_reasons_hold_and_its_lines_show_no_hidden_card(cities, seats, rules):
    game = played_at_random(generate_edition(3, cities) if cities else None, seats, rules)
    names, ideas = EnglishNames(game), set()
    for count in [*range(2 * seats + 2), *range(2 * seats + 2, len(game.moves), 2 * seats - 1)]:
        question, view = question_at(game, count), game.view(game.moves[count].seat, count)
        judged = verdict(question, [game.moves[count].action], SMALL)
        for why in filter(None, [judged.why, *(hint.why for hint in hints(question, SMALL))]):
            assert all_words(why, names)
            if why.idea:
                check_reason(why, reason(why, names), names)
                ideas.add(why.idea)
            for end in (why.better.end, why.worse.end):
                seen = {BLANK, *view.display}.union(*view.city_cards)
                assert set(end.display).union(*end.city_cards) <= seen and set(end.pile) <= {HIDDEN} and not end.over
                assert set(end.missions).union(*end.revealed) <= {*view.missions, *view.offer}.union(*view.revealed)
        assert judged.why is None or judged.why.better.turns[0].actions[0] in (
            judged.best.turn[0],
            judged.played.turn[0],
        )
    assert len(ideas) >= 3


def test_an_odd_edition_gets_reasons_too():
    found = [
        hints(CoachQuestion(state.view(state.mover)), SMALL)[0].why
        for state in list(states(odd_board(4), 2, 11, None))[::6]
    ]
    assert any(why and why.idea for why in found)


def test_two_games_that_a_seat_cannot_tell_apart_give_the_same_words():
    whole = played_game(3)
    for span in whole.turn_spans()[12:36:6]:
        game, seat = until(whole, span.stop), whole.moves[span.start].seat
        twin = Game(redealt(game, seat, Random(1)))
        assert twin.record().deal != game.record().deal
        told = []
        for each in (game, twin):
            analysis._analysis.cache_clear()
            told.append(all_words(review_turn(each, span, SMALL).why, EnglishNames(each)))
        assert told[0] == told[1]
