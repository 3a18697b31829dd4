import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator
from PySide6.QtGui import QFontMetricsF

from desktop.ui import language, theme
from desktop.ui.language import CATALOGUES, LANGUAGES
from engine import load_edition
from resources import ROOT

ADVICE = "run packaging/translate.py, and see docs/developers/translating.md"


def messages(folder, code):
    """Each (context, source, comment) with its translation's element."""
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): message.find("translation")
        for context in ElementTree.parse(folder / f"{code}.ts").getroot().iter("context")
        for message in context.iter("message")
    }


def forms(translation):
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


@pytest.fixture(scope="module")
def updated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    shutil.copytree(CATALOGUES, folder, dirs_exist_ok=True)
    subprocess.run([sys.executable, ROOT.parent / "packaging" / "translate.py", folder], check=True)
    return folder


@pytest.mark.parametrize("code", LANGUAGES)
def test_catalogue_holds_exactly_the_strings_of_the_source(updated, code):
    assert messages(CATALOGUES, code).keys() == messages(updated, code).keys(), ADVICE


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_string_is_translated_and_keeps_its_placeholders(code):
    def marks(text):
        return sorted(re.findall(r"\{\w*\}|%n|</?b>|[†‡]", text))

    for (_, source, _), translation in messages(CATALOGUES, code).items():
        assert translation.get("type") is None, f"unfinished: {source}"
        assert len(forms(translation)) == ({"en": 2, "cs": 3}[code] if "%n" in source else 1), source
        for form in forms(translation):
            assert form.strip() and "(s)" not in form, source
            assert marks(form) == marks(source), source


@pytest.mark.parametrize("code", LANGUAGES)
def test_compiled_catalogue_says_what_its_source_says(qapp, code):
    compiled = QTranslator()
    assert compiled.load(str(CATALOGUES / f"{code}.qm"))
    for (context, source, comment), translation in messages(CATALOGUES, code).items():
        for count, form in zip((1, 2, 5), forms(translation), strict=False):
            assert compiled.translate(context, source, comment, count if "%n" in source else -1) == form, ADVICE


def test_switching_changes_plurals_and_qts_own_words(qapp):
    def words():
        players = [QCoreApplication.translate("NewGameDialog", "%n player(s)", "", count) for count in (1, 2, 5)]
        return [language.current(), *players, QCoreApplication.translate("QPlatformTheme", "Cancel")]

    language.switch("cs")
    assert words() == ["cs", "1\xa0hráč", "2\xa0hráči", "5\xa0hráčů", "Zrušit"]
    language.switch("en")
    assert words() == ["en", "1 player", "2 players", "5 players", "Cancel"]


@pytest.mark.parametrize(("system", "expected"), [("cs_CZ", "cs"), ("en_US", "en"), ("ja_JP", "en")])
def test_the_system_decides_unless_the_player_has(monkeypatch, system, expected):
    monkeypatch.setattr(language.QLocale, "system", lambda: QLocale(system))
    assert language.resolve("system") == language.resolve(None) == expected
    assert language.resolve("cs") == "cs"


def test_no_czech_line_can_end_in_a_one_letter_word_or_a_count():
    texts = [form for translation in messages(CATALOGUES, "cs").values() for form in forms(translation)]
    assert [text for text in texts if re.search(r"(?<![\w%}])[kosuvzaiKOSUVZAI] |%n ", text)] == []


def test_europe_is_named_in_every_language():
    europe = load_edition("europe")
    for part in (europe, *europe.cities, *europe.tracks, *europe.missions):
        assert part.name.keys() == LANGUAGES.keys()


@pytest.mark.parametrize("style", [{}, {"bold": True}, {"italic": True}])
def test_the_font_has_room_for_the_accents_of_czech_capitals(qapp, style):
    metrics = QFontMetricsF(theme.font(100, **style))
    letters = "ÁČĎÉĚÍŇÓŘŠŤÚÝŽ"
    assert all(metrics.inFontUcs4(ord(letter)) for letter in letters + letters.lower() + "ů†‡")
    assert -metrics.tightBoundingRect(letters).top() <= metrics.ascent() + 1


def test_czech_keeps_to_the_terms_of_the_box():
    others = (
        r"dodáv|doruč|náklad|oddíl|políč|větv|větev|rozcest|dolní|bonusov|ztracený tah|kost(k|ek)|pokrok|hlavní nabíd"
    )
    texts = [(key[0], form) for key, translation in messages(CATALOGUES, "cs").items() for form in forms(translation)]
    assert [text for _, text in texts if re.search(others, text.lower())] == []


def test_no_text_is_marked_inside_an_f_string_where_it_would_not_be_found():
    sources = {path: path.read_text("utf-8") for path in (ROOT.parent / "desktop").rglob("*.py")}
    assert sources and not [path.name for path, text in sources.items() if re.search(r"\{(self\.)?tr\('", text)]
