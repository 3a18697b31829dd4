import json
import subprocess
import sys
from base64 import b64encode

import pytest

from tests.support.examples import ROOT


@pytest.fixture
def europe():
    return json.loads((ROOT / "resources" / "editions" / "europe.json").read_bytes())


@pytest.fixture
def check(run, tmp_path):
    def check(edition, *options):
        (tmp_path / "map.json").write_text(json.dumps(edition, indent=1))
        return run("check-map", "map.json", *options)

    return check


def test_a_bundled_edition_is_clean_and_qt_stays_unloaded(start):
    process = start("check-map", "Europe", "--json", PYTHONPROFILEIMPORTTIME="1")
    out, imports = process.communicate()
    assert (process.returncode, json.loads(out)) == (0, {"ok": True, "problems": [], "warnings": []})
    assert b"engine.formats.files" in imports and b"PySide6" not in imports


def test_every_problem_is_listed_with_the_warnings(check, europe):
    for tile in europe["tiles"]:
        tile["level1"]["cubes"] = 12
    europe["links"][0] = ["lisbon", "madird"]
    europe["missions"][0]["nmae"] = "Iberia"
    ran = check(europe, "--json")
    [answer] = ran.answers
    assert (ran.status, answer["ok"], len(answer["problems"])) == (2, False, len(europe["tiles"]) + 1)
    assert 'did you mean "madrid"' in answer["problems"][0]
    [warning] = answer["warnings"]
    assert "missions[0].nmae" in warning and 'did you mean "name"' in warning and warning.startswith("line ")
    assert check(europe).err.count("map.json: line ") == len(answer["problems"])


def test_warnings_alone_leave_a_map_ok(check, europe):
    europe |= {"atlas": "europa", "$schema": "edition.schema.json"}
    europe["links"].append(europe["links"][0][::-1])
    europe["cities"][3]["positon"] = europe["cities"][3].pop("position")
    europe["tracks"][0]["sections"][1]["\x1b[2J"] = 1
    ran = check(europe)
    assert (ran.status, ran.err) == (0, "") and ran.out.endswith("map.json: ok, 5 warnings\n")
    assert all(words in ran.out for words in ('mean "europe"', 'mean "position"', "counts once", "has no position"))
    assert "\x1b" not in ran.out


@pytest.mark.parametrize("content", [None, b"", b"{", b"[1]", b'{"cities": 3, "links": [[[], {}], 1]}'])
def test_what_is_no_edition_is_answered_too(run, tmp_path, content):
    if content is not None:
        (tmp_path / "map.json").write_bytes(content)
    ran = run("check-map", "map.json", "--json")
    assert ran.status == 2 and not ran.answers[0]["ok"] and ran.answers[0]["problems"] and "map.json" in ran.err


@pytest.mark.parametrize("image", ["board.png", "file:board.png", b64encode(b"<svg/>").decode(), "č"])
def test_a_backdrop_is_a_png_or_jpeg_and_never_an_address(check, europe, image):
    ran = check(europe | {"backdrop": {"image": image, "centre": [0, 0], "width": 900}})
    assert ran.status == 2 and "backdrop.image: expected a PNG or JPEG picture itself" in ran.err


def test_the_schema_is_current(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging" / "make_schema.py", tmp_path / "new.json"], check=True)
    kept = json.loads((ROOT / "docs" / "edition.schema.json").read_bytes())
    assert kept == json.loads((tmp_path / "new.json").read_bytes()), "run packaging/make_schema.py"
    assert kept["$defs"]["FaceData"]["properties"]["cubes"]["maximum"] == 9
    assert kept["properties"]["cities"]["maxItems"] == 300


def test_the_balance_report_is_the_same_on_any_number_of_cores(check, europe):
    options = ("--balance", "--deals", 1, "--level-games", 0, "--json")
    (alone,), (together,) = (check(europe, *options, "--jobs", jobs).answers for jobs in (1, 2))
    assert alone == together
    assert [(table["players"], table["games"]) for table in alone["balance"]["tables"]] == [(n, 1) for n in range(2, 6)]
    assert all(sum(table["sources"].values()) == pytest.approx(1) for table in alone["balance"]["tables"])


def test_the_balance_report_ranks_levels_and_bears_an_edition_without_points(check, europe, monkeypatch):
    monkeypatch.setattr("ai.balance.run.LEVELS", ("apprentice", "clerk"))
    del europe["cities"][9:], europe["missions"][-1], europe["atlas"]
    names = [city["id"] for city in europe["cities"]]
    europe["links"] = [link for link in europe["links"] if set(link) <= set(names)]
    europe["missions"] = [{"id": f"m{number}", "counts": "upgrades", "points": [0]} for number in range(10)]
    europe["tracks"] = [{"id": name, "sections": [{"upper": [0], "lower": [0]}]} for name in "abcd"]
    europe["points"] = dict.fromkeys(europe["points"], 0)
    ran = check(europe, "--balance", "--deals", 1, "--level-games", 1, "--jobs", 1)
    assert ran.status == 0
    assert all(
        words in ran.out
        for words in ("clerk is +0.0 points from apprentice", "Seat 5 wins", "MISSED  no two tracks end alike")
    )


def test_a_broken_edition_is_not_played(check, europe):
    del europe["links"]
    ran = check(europe, "--balance", "--json")
    assert ran.status == 2 and "balance" not in ran.answers[0]


def test_the_report_says_when_the_network_never_trained_on_the_values(check, europe):
    options = ("--balance", "--deals", 1, "--level-games", 0, "--jobs", 1)
    assert check(europe, *options, "--json").answers[0]["balance"]["trained"]
    europe["points"]["blank_card"] += 1
    assert "a stronger player may find more" in check(europe, *options).out
