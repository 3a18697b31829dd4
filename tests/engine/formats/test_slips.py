"""Maps typed by hand read like the clean file, and `check-map` warns of each kind of slip."""

import json
import re

import pytest

from engine import load_edition, read_record
from engine.formats.files import examine_edition, read_edition
from engine.formats.problems import Cause
from tests.support.examples import example

EDITION = example()["edition"] | {"name": 'a // b /* c */ # True,] "\xa0" ```'}
EDITION["cities"] = [city | {"position": [200 * at, -0.5]} for at, city in enumerate(EDITION["cities"])]
CLEAN = json.dumps(EDITION, indent=1, ensure_ascii=False)
SLIPS = {
    Cause.COMMENT: lambda text: text.replace('"links":', '// it\'s "the\n/* two\nlines */ # more\n"links":'),
    Cause.TRAILING_COMMA: lambda text: re.sub(r"(?<=[^,\s])(\n *[\]}])", r",\1", text),
    Cause.SPELT_CONSTANT: lambda text: text.replace(": true", ": True").replace(": false", ": FALSE"),
    Cause.ODD_SPACE: lambda text: text.replace("\n  ", "\n\xa0\u202f"),
    Cause.QUOTED_NUMBER: lambda text: re.sub(r"(?m)(?<=\s)(-?[0-9.]+)(?=,?$)", r'"\1"', text),
    Cause.FENCE: lambda text: f"\n```json\n{text}\n```\n",
}


def findings(tmp_path, text):
    (tmp_path / "map.json").write_text(text, encoding="utf-8")
    return examine_edition(tmp_path / "map.json")


def with_all_slips(text):
    for slip in reversed(list(SLIPS.values())[:-1]):
        text = slip(text)
    return SLIPS[Cause.FENCE](text)


@pytest.mark.parametrize("cause", SLIPS, ids=lambda cause: cause.name)
def test_a_slip_reads_like_the_clean_file_with_one_warning(tmp_path, cause):
    text = SLIPS[cause](CLEAN)
    problems, (warning,) = findings(tmp_path, text)
    assert not problems and warning.cause is cause
    assert load_edition(tmp_path / "map.json") == read_edition(CLEAN.encode())
    pairs = zip(text.split("\n"), CLEAN.split("\n"), strict=False)
    first = next(number for number, (one, other) in enumerate(pairs, 1) if one != other)
    assert warning.line == first + (cause is Cause.FENCE)


def test_all_slips_together_leave_a_problem_its_line(tmp_path):
    text = with_all_slips(CLEAN.replace('"counts": "network"', '"counts": "netwrok"'))
    (problem,), warnings = findings(tmp_path, text)
    assert "netwrok" in text.split("\n")[problem.line - 1]
    assert {warning.cause for warning in warnings} == SLIPS.keys()


def test_a_record_is_forgiven_the_same():
    clean = json.dumps(example(), indent=1)
    assert read_record(with_all_slips(clean).encode()) == read_record(clean.encode())


def test_a_mistaken_language_code_is_warned_of_once(tmp_path):
    names = [city | {"name": {"en": "A", "CZ": "B", "de": "C"}} for city in EDITION["cities"]]
    problems, (warning,) = findings(tmp_path, json.dumps(EDITION | {"cities": names}, indent=1))
    assert not problems and str(warning).endswith('cities[0].name.CZ: "CZ" is not the code of Czech, which is "cs"')
