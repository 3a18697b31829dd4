"""Files that must be read, however they were saved, and must lose nothing when they are written again."""

import codecs
import json
import os

import pytest

from desktop.cli.replay import summary
from engine import BadFileError, Game, Player, load_edition, load_record, read_record, write_record
from engine.formats.files import EDITION_BYTES, RECORD_BYTES, bundled_editions, read_edition, save_record
from engine.generate import generate_edition
from tests.support.examples import encoded, example, expected, replayed

PLAYERS = [Player(name="A", control="human"), Player(name="B", control="tycoon")]


def saved(record):
    return json.loads(write_record(replayed(record).record()))


def rewritten(value, change):
    if isinstance(value, dict):
        return {change(key): entry if key == "name" else rewritten(entry, change) for key, entry in value.items()}
    if isinstance(value, list):
        return [rewritten(entry, change) for entry in value]
    return change(value) if isinstance(value, str) else value


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
        lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: encoded(json.loads(text), sort_keys=True, indent="\t"),
        lambda text: text.replace('"cubes": 2', '"cubes": 2.0').encode(),
    ],
    ids=["bom", "utf-16-le", "utf-16-be", "crlf", "key order", "whole floats"],
)
def test_what_an_editor_saves_reads_as_the_clean_file(save):
    record = example()
    record["players"][0]["name"] = "Žofie 🚂"
    assert read_record(save(json.dumps(record, indent=1, ensure_ascii=False))) == read_record(encoded(record))


@pytest.mark.parametrize("change", [str.upper, str.title, lambda word: f" {word.replace(' ', '  ')}\t"])
def test_letter_case_and_stray_spaces_do_not_matter(change):
    assert saved(rewritten(example(), change)) == example()


def test_cards_may_come_in_any_order():
    record = example()
    for index, action in enumerate(record["actions"]):
        start, _, cards = action.rpartition(" ")
        record["actions"][index] = f"{start} {' + '.join(reversed(cards.title().split('+')))}"
    assert any("Rail + Road" in action for action in record["actions"])
    assert saved(record) == example()


def test_unknown_fields_are_kept_at_every_level():
    record = example()
    edition = record["edition"]
    parts = [record, record["players"][0], record["deal"], record["deal"]["tracks"], edition, edition["steps"]]
    parts += [edition["cities"][0], edition["tiles"][0], edition["tiles"][0]["level1"], edition["points"]]
    parts += [edition["tracks"][0], edition["tracks"][0]["sections"][0], edition["missions"][0]]
    for part in parts:
        part |= {"My Note": {"A": [1.5, None, " Ž "]}, "nothing": None, "board": 1, "entries": 2, "__class__": 3}
    assert saved(record) == record
    assert summary(replayed(record)) == expected("europe-2-players")[-1]


@pytest.mark.parametrize("name", ["", " <b>&%1 ", "../../x", "\x00\x1b[2J\n", "ř" * 1000, "\ud83d"])
def test_names_stay_as_they_are(name):
    record = example()
    record["players"][0] |= {"name": name, "control": "my.Module:Bot"}
    record["edition"]["cities"][0]["name"] = {"cs": name}
    assert saved(record) == record


def test_a_repeated_link_counts_once():
    edition = example()["edition"]
    once = read_edition(encoded(edition)).board.links
    edition["links"] += [link[::-1] for link in edition["links"]]
    assert read_edition(encoded(edition)).board.links == once


def test_bundled_editions_load_by_id_and_a_path_is_always_a_file(tmp_path):
    assert {"europe", "europe-benchmark"} <= set(bundled_editions())
    assert all(load_edition(f" {name.upper()} ") == load_edition(name) for name in bundled_editions())
    (tmp_path / "europe").write_bytes(encoded(example("test-land-1")["edition"]))
    assert load_edition(tmp_path / "europe").id == "test-land"


def test_a_changed_copy_of_an_edition_has_a_board_of_its_own():
    edition = load_edition("europe")
    assert len(edition.board.links) > 1
    assert len(edition.model_copy(update={"links": edition.links[:1]}).board.links) == 1


@pytest.mark.parametrize("padding", ["words", "numbers"])
def test_the_largest_edition_fits_in_a_record(padding):
    edition = json.loads(write_record(Game.new(generate_edition(0, 300), PLAYERS, 0).record()))["edition"]
    edition["tiles"] = (edition["tiles"] * 4)[:1000]
    section = {"upper": [999] * 200, "lower": ["mission"] * 200}
    edition["tracks"] = [{"id": f"t{number}", "sections": [section]} for number in range(100)]
    edition["missions"] = [edition["missions"][0] | {"id": f"m{number}"} for number in range(500)]
    edition["deep"] = json.loads("[" * 31 + "]" * 31)
    room = EDITION_BYTES - len(encoded(edition | {"note": []}, separators=(",", ":")))
    edition["note"] = ["x" * (room - 2)] if padding == "words" else [0] * (room // 2)
    largest = read_edition(encoded(edition, separators=(",", ":")))
    data = write_record(Game.new(largest, PLAYERS, 0).record())
    assert len(data) <= RECORD_BYTES
    assert read_record(data).edition == largest


def test_a_record_that_could_not_be_read_again_is_not_written(tmp_path):
    path = tmp_path / "save.tegame"
    record = read_record(encoded(example()))
    save_record(path, record)
    with pytest.raises(BadFileError, match="5 MB"):
        save_record(path, record.model_copy(update={"actions": ["x" * RECORD_BYTES]}))
    assert load_record(path) == record


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "save.tegame"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_record(path, read_record(encoded(example())))
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("save.tegame", "old")]
