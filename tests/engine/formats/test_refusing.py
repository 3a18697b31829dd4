"""Files that must be refused, with the place, the cause and the nearest valid word."""

import json
import pickle
import re

import pytest

from engine import BadFileError, load_edition, load_record, read_record
from engine.formats.files import EDITION_BYTES, RECORD_BYTES, read_edition
from engine.formats.problems import BadDataError, Cause
from tests.support.examples import encoded, example, replayed

GONE = object()


def refusal(data, read=read_record):
    with pytest.raises(BadDataError) as caught:
        read(data if isinstance(data, bytes) else encoded(data, indent=1))
    return caught.value


def changed(data, field, value):
    *way, last = [int(step) if step.isdigit() else step for step in re.findall(r"\w+", field)]
    part = data
    for step in way:
        part = part[step]
    if value is GONE:
        del part[last]
    else:
        part[last] = value(part[last]) if callable(value) else value
    return data


def numbered(count):
    return lambda entries: [entries[0] | {"id": f"n{number}"} for number in range(count)]


@pytest.mark.parametrize(
    ("field", "value", "cause", "words"),
    [
        ("id", "new map!", Cause.NOT_ID, '"new map!"'),
        ("id", GONE, Cause.MISSING, "missing"),
        ("name", 5, Cause.NOT_NAME, "not 5"),
        ("atlas", "../../x", Cause.NOT_ID, "../../x"),
        ("cities", numbered(8), Cause.WRONG_COUNT, "8 entries, but must have 9 to 300"),
        ("cities", numbered(301), Cause.WRONG_COUNT, "301 entries"),
        ("cities", {}, Cause.NOT_LIST, "square brackets"),
        ("cities[1]", "madrid", Cause.NOT_OBJECT, '"madrid"'),
        ("cities[1].id", "Blank", Cause.RESERVED_ID, "blank"),
        ("cities[1].id", "LISBON", Cause.REPEATED, "LISBON"),
        ("cities[1].port", "false", Cause.NOT_TRUTH, "true or false"),
        ("cities[1].position", [1, 2, 3], Cause.NOT_PAIR, "[1, 2, 3]"),
        ("links[0][1]", "madird", Cause.UNKNOWN_CITY, 'did you mean "madrid"?'),
        ("links[0]", ["paris", "Paris"], Cause.LINK_TO_ITSELF, "paris"),
        ("links[0]", ["paris"], Cause.NOT_PAIR, "two"),
        ("tiles", lambda tiles: tiles[:23], Cause.TOO_FEW_TILES, "23 tiles"),
        ("tiles", lambda tiles: tiles[:1] * 1001, Cause.WRONG_COUNT, "1000"),
        ("tiles[0].level1.cubes", 0, Cause.NOT_WHOLE, "1 to 9, not 0"),
        ("tiles[0].level1.cubes", 10, Cause.NOT_WHOLE, "not 10"),
        ("tiles[0].level1.cubes", 1.5, Cause.NOT_WHOLE, "not 1.5"),
        ("tiles[0].level1.cubes", True, Cause.NOT_WHOLE, "not true"),
        ("tiles[0].level2.supply", "timbre", Cause.UNKNOWN_WORD, 'did you mean "timber"?'),
        ("tiles[0].level2.supply", "xyz", Cause.UNKNOWN_WORD, "use one of coal, timber, wool, copper"),
        ("tiles[0].level1.demands[1]", "coal", Cause.DEMANDS_SUPPLY, "coal"),
        ("tiles[0].level1.demands[1]", "wool", Cause.REPEATED, "wool"),
        ("tiles[0].level2", GONE, Cause.MISSING, "missing"),
        ("steps.sea", 4, Cause.NOT_WHOLE, "1 to 3"),
        ("tracks", numbered(2), Cause.WRONG_COUNT, "3 to 100"),
        ("tracks", numbered(101), Cause.WRONG_COUNT, "101"),
        ("tracks[0].sections", [], Cause.TRACK_LENGTH, "0 positions"),
        ("tracks[0].sections", [{"upper": [0] * 201, "lower": [0] * 201}], Cause.TRACK_LENGTH, "1 to 200"),
        ("tracks[0].sections[0]", {"upper": [0], "lower": [0, 0]}, Cause.UNEQUAL_LANES, "1 spaces and the lower 2"),
        ("tracks[0].sections[0].upper[0]", "mision", Cause.NOT_SPACE, 'did you mean "mission"?'),
        ("tracks[0].sections[0].upper[0]", 1000, Cause.NOT_SPACE, "0 to 999"),
        ("missions", numbered(9), Cause.WRONG_COUNT, "10 to 500"),
        ("missions", numbered(501), Cause.WRONG_COUNT, "501"),
        ("missions[0].counts", "citys", Cause.UNKNOWN_WORD, 'did you mean "cities"?'),
        ("missions[0].cities", GONE, Cause.MISSING, "missing"),
        ("missions[0].cities[0]", "lisboa", Cause.UNKNOWN_CITY, 'did you mean "lisbon"?'),
        ("missions[12].good", GONE, Cause.MISSING, "missing"),
        ("missions[0].points", [], Cause.EMPTY_LIST, "empty"),
        ("missions[0].points[1]", -1, Cause.NOT_WHOLE, "0 to 999"),
        ("points.blank_card", "two", Cause.NOT_WHOLE, 'not "two"'),
        ("points.blank_card", "1000", Cause.NOT_WHOLE, 'not "1000"'),
    ],
)
def test_a_fault_in_an_edition(field, value, cause, words):
    error = refusal(changed(example()["edition"], field, value), read_edition)
    assert any((each.field, each.cause) == (field, cause) and words in str(each) for each in error.problems), str(error)
    within = refusal(changed(example(), f"edition.{field}", value))
    assert (f"edition.{field}", cause) in [(each.field, each.cause) for each in within.problems]


@pytest.mark.parametrize(
    ("field", "value", "cause", "words"),
    [
        ("format", "transport-empire", Cause.UNKNOWN_WORD, "transport-empire-game"),
        ("version", 0, Cause.NOT_WHOLE, "not 0"),
        ("version", GONE, Cause.MISSING, "missing"),
        ("players", lambda players: players[:1], Cause.WRONG_COUNT, "2 to 5"),
        ("players", lambda players: players * 3, Cause.WRONG_COUNT, "6 entries"),
        ("players[0].control", None, Cause.NOT_TEXT, "not null"),
        ("deal.tiles.paris", 24, Cause.NOT_WHOLE, "0 to 23"),
        ("deal.tiles.paris", example()["deal"]["tiles"]["lisbon"], Cause.REPEATED, "more than once"),
        ("deal.tiles.paris", "24", Cause.NOT_WHOLE, "0 to 23"),
        ("deal.tiles.paris", str(example()["deal"]["tiles"]["lisbon"]), Cause.REPEATED, "more than once"),
        ("deal.tiles", lambda tiles: dict(list(tiles.items())[1:]), Cause.LEFT_OUT, "lisbon"),
        ("deal.tracks.sea", "bankerz", Cause.UNKNOWN_TRACK, 'did you mean "bankers"?'),
        ("deal.tracks.sea", example()["deal"]["tracks"]["road"], Cause.REPEATED, "more than once"),
        ("deal.cities", lambda cities: [city for city in cities if city != "riga"], Cause.LEFT_OUT, "riga"),
        ("deal.cities[0]", "pariss", Cause.UNKNOWN_CITY, 'did you mean "paris"?'),
        ("deal.missions[0]", "balttic", Cause.UNKNOWN_MISSION, 'did you mean "baltic"?'),
        ("actions[3]", 7, Cause.NOT_TEXT, "not 7"),
    ],
)
def test_a_fault_in_a_record_is_reported_once(field, value, cause, words):
    (problem,) = refusal(changed(example(), field, value)).problems
    assert (problem.field, problem.cause) == (field, cause)
    assert words in str(problem)


def test_an_island_needs_a_port_but_one_land_does_not():
    edition = example()["edition"]
    edition["links"] = [link for link in edition["links"] if "prague" not in link]
    (problem,) = refusal(edition, read_edition).problems
    assert (problem.cause, problem.found) == (Cause.ISLAND_WITHOUT_PORT, '"prague"')
    edition["links"] = [["prague", city["id"]] for city in edition["cities"] if city["id"] != "prague"]
    edition["cities"] = [city | {"port": False} for city in edition["cities"]]
    assert read_edition(encoded(edition)).board.routes.ports == 0


def test_all_problems_are_listed_in_order_with_their_lines():
    edition = example()["edition"]
    faults = {"cities[2].port": 77, "links[3][0]": "atlantis", "steps.rail": 88, "missions[1].cities[2]": "oz"}
    for field, value in faults.items():
        changed(edition, field, value)
    lines = json.dumps(edition, indent=1).split("\n")
    problems = refusal(edition, read_edition).problems
    assert [problem.field for problem in problems] == list(faults)
    assert all(problem.found in lines[problem.line - 1] for problem in problems)


def test_a_misspelt_key_is_pointed_out():
    data = encoded(example()).replace(b'"players"', b'"playres"')
    assert str(refusal(data)) == 'players: this field is missing, but "playres" is there; did you mean "players"?'


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (b" \n", Cause.EMPTY_FILE, None),
        (b'{\n"a": 1\n"b": 2}', Cause.NO_COMMA, 3),
        ("{\n“a”: 1}".encode(), Cause.WRONG_QUOTES, 2),
        (b"{\n'a': 1}", Cause.WRONG_QUOTES, 2),
        (b'/* one\ntwo */ {"a": True,\n"b" 1,}', Cause.NO_COLON, 3),
        (b'{\n"a": [1,,]}', Cause.NO_VALUE, 2),
        (b'{\n"a": [,]}', Cause.NO_VALUE, 2),
        (b'{\n"a": ,}', Cause.NO_VALUE, 2),
        (b"{\na: 1}", Cause.NO_QUOTES, 2),
        (b'{\n"a": Trueish}', Cause.NO_QUOTES, 2),
        (b'{\n"a": "b,\n"c": 1}', Cause.OPEN_QUOTE, 2),
        (b'{\n"a": "the "Blue" Danube"}', Cause.STRAY_QUOTE, 2),
        (b'{\n"a": "b\tc"}', Cause.CONTROL_CHARACTER, 2),
        (b'{\n"a": "C:\\maps"}', Cause.BAD_ESCAPE, 2),
        (b'{\n"a": 1,5}', Cause.BAD_DIGITS, 2),
        (b'{\n"a": 007}', Cause.BAD_DIGITS, 2),
        (b'{\n"a": +1}', Cause.BAD_DIGITS, 2),
        (b'{\n"a": [1}', Cause.WRONG_BRACKET, 2),
        (b'{"a": [1,\n"b": 2}', Cause.WRONG_BRACKET, 2),
        (b'{\n/* "a": 1}', Cause.OPEN_COMMENT, 2),
        (b"Here it is:\n{}", Cause.TEXT_BEFORE, 1),
        (b"{}\n}", Cause.TEXT_AFTER, 2),
        (b'{\n"a": @}', Cause.BROKEN_JSON, 2),
        (b'// NaN\n{"a": NaN}', Cause.BAD_NUMBER, 2),
        (b'{"a": 1, // one\n"a": 2}', Cause.REPEATED_KEY, 2),
        (b"//\n" + b"[" * 100_000, Cause.TOO_DEEP, None),
        (b'{\n"a": [1,\n2', Cause.CUT_SHORT, 3),
        (b'{"NaN": 1,\n"a": NaN}', Cause.BAD_NUMBER, 2),
        (b'{\n"a": 1e999}', Cause.BAD_NUMBER, 2),
        (b'{\n"a": ' + b"1" * 5000 + b"}", Cause.BAD_NUMBER, 2),
        (b'{"a": [{"b": 1,\n"c": 2,\n"b": 1}]}', Cause.REPEATED_KEY, 3),
        ('{\n"name": "Žofie"}'.encode("cp1250"), Cause.BAD_ENCODING, 2),
        (b"\x89PNG\r\n\x1a\n", Cause.BAD_ENCODING, 1),
        (b"[1, 2]", Cause.NOT_A_RECORD, None),
        (b"[" * 100_000, Cause.TOO_DEEP, None),
        (b" " * (RECORD_BYTES + 1), Cause.TOO_LARGE, None),
    ],
    ids=lambda value: value.name if isinstance(value, Cause) else "",
)
def test_text_that_is_no_record(text, cause, line):
    (problem,) = refusal(text).problems
    assert (problem.cause, problem.line) == (cause, line)


def test_a_newer_version_is_refused_before_anything_else():
    assert "newer release" in str(refusal({"format": "transport-empire-game", "version": 4, "all": "different"}))


def test_a_record_and_an_edition_are_not_mistaken_for_each_other():
    assert refusal(example(), read_edition).problems[0].cause is Cause.NOT_AN_EDITION
    assert refusal(example()["edition"]).problems[0].cause is Cause.NOT_A_RECORD


def test_the_limits_of_depth_and_size_are_exact():
    def nested(levels):
        return example() | {"note": json.loads("[" * (levels - 1) + "]" * (levels - 1))}

    assert replayed(nested(32)).to_move is None
    assert "32 levels" in str(refusal(nested(33)))
    edition = encoded(example()["edition"]).ljust(EDITION_BYTES)
    assert read_edition(edition).id == "europe"
    assert "2 MB" in str(refusal(edition + b" ", read_edition))


@pytest.mark.parametrize("field", ["links", "missions[0].points", "missions[0].cities", "tracks[0].sections[0].upper"])
def test_a_flood_of_faults_gives_a_short_message(field):
    error = refusal(changed(example()["edition"], field, [-1] * 100_000), read_edition)
    assert len(error.problems) < 50
    assert len(str(error)) < 2000


@pytest.mark.parametrize(
    ("action", "words"),
    [("kep baltic", "did you mean 'keep'?"), ("keep", "keep MISSION"), ("keep balttic", "did you mean 'baltic'?")],
)
def test_a_mistyped_action(action, words):
    with pytest.raises(BadFileError, match=f"action 1, '{action}': .*{re.escape(words)}"):
        replayed(example() | {"actions": [action]})


def test_errors_name_the_file(tmp_path):
    path = tmp_path / "broken.tegame"
    path.write_text("{]")
    assert str(refusal(b"", lambda _: load_record(path))).startswith(f"{path}: line 1, column 2: broken JSON")
    assert str(refusal(b"", lambda _: load_record(tmp_path))).startswith(f"{tmp_path}: cannot be read")
    assert refusal(b"", lambda _: load_record(tmp_path / "none")).problems[0].cause is Cause.NO_FILE
    error = refusal(b"", lambda _: load_edition("eurpoe"))
    assert str(error).endswith('did you mean "europe"?')
    assert str(pickle.loads(pickle.dumps(error))) == str(error)
