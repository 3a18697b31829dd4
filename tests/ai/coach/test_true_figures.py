"""The last turn is exact, and no figure is one that the rules forbid."""

import json
from statistics import fmean

import pytest

from ai import make_bot
from ai.coach.hints import candidates, hints
from ai.coach.question import CoachQuestion, question_at
from ai.coach.review import chances_after, win_chances
from ai.search.effort import QUICK
from engine import Game, Player, load_edition
from engine.formats.files import read_edition
from engine.generate import generate_edition
from engine.missions import Counts
from engine.pieces import BLANK
from engine.position import TURN
from tests.support.coaching import SMALL, case, played_game, until
from tests.support.examples import encoded
from tests.support.play import odd_board, states

GIFTS = "city", "mission"


def played_out(game, level):
    """Returns the mover's lead once a level has finished the game."""
    game, seat, bot = Game(game.record()), game.to_move, make_bot(level)
    while game.to_move is not None:
        game.play(bot.decide(game.view(game.to_move)))
    return game.scores()[seat].total - game.scores()[1 - seat].total


def test_the_last_turn_is_exact_with_a_large_hand():
    game = case("large-hand")
    best = hints(question_at(game))[0]
    assert best.lead == played_out(game, "tycoon") == 215
    assert best.win_chance == win_chances(game.view(None))[game.to_move] == 1


def test_a_review_foresees_the_winner_before_the_last_turn():
    foreseen = []
    for deal in range(30):
        game, bot = Game.new(load_edition("europe-2"), [Player(name="", control="bot")] * 2, deal), make_bot("instinct")
        while game.to_move is not None:
            game.play(bot.decide(game.view(game.to_move)))
        chances = chances_after(game, game.turn_spans()[-1].start)
        assert sum(chances) == pytest.approx(1)
        foreseen.append(sum(chances[seat] for seat in game.winners()))
    assert fmean(foreseen) > 0.9


def test_the_last_turn_is_exact_over_a_hundred_crossings():
    data = json.loads(load_edition("europe").model_dump_json(exclude_none=True))
    data["tracks"] = [{"id": f"t{number}", "sections": [{"upper": [0], "lower": [1]}] * 200} for number in range(3)]
    state = [each for each in states(read_edition(encoded(data)).board, 2, 1) if each.phase is TURN][-1]
    seat, bot = state.mover, make_bot("tycoon")
    state.phase, state.moving, state.steps_due, state.bonus_due = state.phase.STEP, 0, (0, 0, 0), 1
    state.apply(state.legal_actions()[0])
    state.steps_due, before = (100, 0, 0), state.track_points[seat]
    while not state.over:
        state.play(bot.decide(state.view(seat)))
    assert state.track_points[seat] == before + 100


@pytest.mark.parametrize(("name", "off"), [("long-table", 4), ("many-missions", 40)])
def test_a_seat_that_is_far_behind_is_shown_about_so_far_behind(name, off):
    game = case(name)
    best, lead = hints(question_at(game))[0], played_out(game, "tycoon")
    assert lead < -50 and best.lead == pytest.approx(lead, abs=off)
    held = [game.view(seat).missions for seat in range(2)]
    assert best.win_chance < 0.1 and win_chances(game.view(None), held)[game.to_move] < 0.1
    assert win_chances(game.view(None))[game.to_move] < 1 / 3, "an onlooker has to guess the missions of both"


def score_limits(view, seat):
    """Returns limits that the rules put on a seat's final score, whatever is hidden and however anyone plays."""
    board, now, turns = view.board, view.score(seat), view.turns_left(seat)
    moving = turns or (view.mid_turn and view.mover == seat)
    lanes = [zip(*track.lanes, strict=True) for track in view.tracks]
    ahead = [pair for pairs, at in zip(lanes, view.markers[seat], strict=True) for pair in list(pairs)[at:] if moving]
    cities, draws = (moving and 1 + sum(any(getattr(one, gift) for one in pair) for pair in ahead) for gift in GIFTS)
    posts = len(view.posts[seat]) + turns
    most = now.tracks + sum(max(space.points for space in pair) for pair in ahead) + board.level3_post * posts
    most += board.city_card_post * posts + board.blank_card * (view.city_cards[seat].count(BLANK) + cities)
    tables = []
    for index, mission in enumerate(board.missions):
        count = view.mission_count(seat, index)
        more = {Counts.CITY_CARDS: cities, Counts.NETWORK: posts - count if turns else 0}.get(mission.counts, turns)
        tables.append([mission.worth(count + each) for each in range(more + 1)])
    known = [tables[index] for index in view.known_missions(seat)]
    secret = view.mission_counts[seat] - len(known)
    least = now.total - now.missions + sum(map(min, known)) + sum(sorted(map(min, tables))[:secret])
    return least, most + sum(map(max, known)) + sum(sorted(map(max, tables), reverse=True)[: secret + draws])


@pytest.mark.parametrize("seed", range(40))
def test_every_value_is_within_what_the_rules_still_allow(seed):
    board, seats = odd_board(seed) if seed % 4 else generate_edition(seed, 12).board, 2 + seed % 3
    turns = [state for state in states(board, seats, seed) if state.phase is TURN]
    for state in (turns[2], turns[len(turns) // 2], turns[-2 * seats], *turns[-seats:]):
        view = state.view(state.mover)
        limits = [score_limits(view, seat) for seat in range(seats)]
        (least, most), (lows, highs) = limits.pop(view.seat), zip(*limits, strict=True)
        for hint in candidates(CoachQuestion(view), QUICK if state is turns[-1] else SMALL):
            assert least - max(highs) <= hint.lead <= most - min(lows)
            assert 0 <= hint.win_chance <= 1
            assert hint.win_chance == 0 or most >= max(lows)
            assert hint.win_chance == 1 or least <= max(highs)


def test_on_the_last_turn_the_sources_are_the_final_score():
    checked = 0
    for game in (played_game(seats, "instinct", deal) for seats, deal in ((2, 9), (2, 4), (3, 5))):
        start = game.turn_spans()[-1].start
        for hint in hints(question_at(game, start), SMALL):
            end = until(game, start)
            for action in hint.actions:
                end.play(action)
            if end.to_move is None:
                score, checked = end.scores()[game.moves[start].seat], checked + 1
                assert hint.sources[:3] == pytest.approx([score.tracks, score.level3, score.city_cards], abs=0.11)
    assert checked
