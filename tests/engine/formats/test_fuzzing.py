"""Any input gives a game or a clear refusal. tests/trials/fuzz.py asks the same for much longer."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import Game, read_record
from tests.support.examples import encoded, example
from tests.support.fuzzing import damage, try_action, try_edition, try_record

RECORD = read_record(encoded(example("test-land-1")))
WORDS = [*{word: 0 for action in RECORD.actions for word in action.split()}, "+", "blank", "restock", "draw", "card"]
seeded = settings(max_examples=80, derandomize=True, deadline=None, database=None)
any_text = st.text(st.characters() | st.sampled_from("\ud83d\x00\n"), max_size=6)
junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 9) | st.floats() | any_text | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "upper", "x"]), inner),
    max_leaves=4,
)
readers = pytest.mark.parametrize("attempt", [try_record, try_edition])


def sound(attempt):
    record = example("test-land-1", 20)
    return record if attempt is try_record else record["edition"]


@readers
def test_the_undamaged_file_is_played(attempt):
    assert attempt(encoded(sound(attempt)))


@pytest.mark.parametrize("value", [[], ["town1"] * 30, {}, {"town1": 1}, "", 1, None])
def test_every_field_with_every_kind_of_value(value):
    data = sound(try_record)
    for holder, key in one_of_each(data).values():
        kept, holder[key] = holder[key], value
        played = try_record(encoded(data))
        holder[key] = kept
        assert not played or type(value) is type(kept) or type(kept) in (int, str) or value is None


def one_of_each(data, path=()):
    """A container and a key for each field of the format. Entries of one list count as one field."""
    found = {}
    for key, value in data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ():
        field = (*path, key if isinstance(data, dict) else 0)
        found = {field: (data, key), **one_of_each(value, field)} | found
    return found


@readers
@seeded
@given(st.lists(st.tuples(st.integers(0, 10**6), st.integers(0, 4), junk), min_size=1, max_size=3))
def test_damaged_values(attempt, changes):
    data = sound(attempt)
    for change in changes:
        damage(data, *change)
    attempt(encoded(data, indent=1))


@readers
@seeded
@given(st.integers(0, 10**6), st.integers(0, 40), st.binary(max_size=6), st.sampled_from(["utf-8", "utf-16"]))
def test_damaged_bytes(attempt, start, length, patch, encoding):
    data = encoded(sound(attempt), indent=0).decode().encode(encoding)
    start %= len(data)
    attempt(data[:start] + patch + data[start + length :])


@readers
@seeded
@given(st.binary(max_size=20) | junk.map(encoded))
def test_files_of_other_kinds_are_refused(attempt, data):
    assert not attempt(data)


@seeded
@given(st.integers(0, len(RECORD.actions)), st.lists(st.sampled_from(WORDS) | any_text, max_size=4), st.integers(0, 3))
def test_any_text_as_an_action(count, words, kept):
    game = Game(RECORD.model_copy(update={"actions": RECORD.actions[:count]}))
    played = RECORD.actions[count % len(RECORD.actions)].split()
    try_action(game, " ".join(played[:kept] + words + played[kept + len(words) :]))
