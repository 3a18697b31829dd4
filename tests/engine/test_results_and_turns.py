"""Who finishes where, and where a turn ends."""

from engine.actions import Deliver, Draw, Keep, Restock, Start, TakeCard
from engine.scoring import Rank, placings
from tests.support.examples import example, replayed


def test_cards_break_a_tie_at_every_place_and_equals_share_one():
    assert placings([Rank(50, 1), Rank(60, 0), Rank(50, 2), Rank(50, 1), Rank(9, 9)]) == (2, 0, 1, 2, 4)


def test_the_spans_cut_a_game_into_its_turns_and_lone_choices():
    game = replayed(example("europe-4-players"))
    spans = game.turn_spans()
    assert [index for span in spans for index in span] == list(range(len(game.moves)))
    turns = [span for span in spans if isinstance(game.moves[span.start].action, Deliver | Draw | Restock)]
    assert len(turns) == 48
    for span in spans:
        assert len({game.moves[index].seat for index in span}) == 1
        assert span in turns or (len(span) == 1 and isinstance(game.moves[span.start].action, Keep | Start | TakeCard))


def test_an_unfinished_turn_is_the_last_span():
    long = next(span for span in replayed(example()).turn_spans() if len(span) > 2)
    assert replayed(example(actions=long.start + 2)).turn_spans()[-1] == range(long.start, long.start + 2)
    assert replayed(example(actions=0)).turn_spans() == []
