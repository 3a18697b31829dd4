"""Czech sentences that are put together from parts agree in number, and keep their commas."""

import re

import pytest
from PySide6.QtWidgets import QComboBox

from desktop.ui import language
from desktop.wording.connections import city_answer_lines
from desktop.wording.names import Names
from desktop.wording.outcomes import forecast_sentences
from desktop.wording.table_rules import rules_line
from desktop.wording.upkeep import placing_sentence
from engine.lookahead.connections import Connection
from engine.lookahead.forecast import forecast
from engine.lookahead.upkeep import explain_order
from engine.pieces import Cards, Good
from engine.table_rules import BY_THE_SUMMARY, STANDARD
from tests.desktop.wording.test_translations import CATALOGUES, forms, messages
from tests.support.screens import settled, visit

TEXTS = [
    (context, source, form.replace("\xa0", " "))
    for (context, source, _), translation in messages(CATALOGUES, "cs").items()
    for form in forms(translation)
]


@pytest.fixture(autouse=True)
def czech(qapp):
    language.switch("cs")
    yield
    language.switch("en")


def found(pattern):
    return [text for _, _, text in TEXTS if re.search(pattern, text, re.IGNORECASE)]


def spaced(*sentences):
    return " ".join(sentences).replace("\xa0", " ")


def test_no_preposition_depends_on_how_a_number_is_spoken():
    """It is "z pěti" but "ze sedmi". Rounds and turns are three or four, and both take "ze"."""
    numbers = r"(%n|\{(all|count|number|points|most|least|done|high|low|stock)\})"
    assert found(rf"\b(ze?|s|ke?|ve?) {numbers}") == found(r"\bz \{(rounds|turns)\}") == []


def test_akce_is_never_one_line_of_a_record():
    assert found(r"\bakc[eií]") == []


def test_whoever_has_its_pronoun():
    assert found(r"(vyhrává|přednost), kdo") == []


def test_redo_is_not_again():
    redo = [text for _, source, text in TEXTS if re.search(r"\bredo\b", source, re.IGNORECASE)]
    assert redo and all("vpřed" in text.lower() for text in redo)


@pytest.mark.parametrize(("carriers", "said"), [((0,), "na to má A."), ((0, 1), "na to mají A a B.")])
def test_the_verb_agrees_with_the_carriers(example, carriers, said):
    game, _ = example("europe-2-players")
    names, view = Names(game.edition, game.players), game.view(None)
    names.players = ["A", "B"]
    way = Connection(origin=1, destination=0, good=Good(0), cards=Cards(1, 0, 0), carriers=carriers, in_hand=True)
    told = spaced(city_answer_lines(view, 0, [way] * 4, [], names)[1][0])
    assert told.endswith(said) and "mohou poslat 4 města" in told


def test_a_preview_words_an_empty_hand_and_equal_steps(example):
    game, played = example("europe-2-players", 1000)
    names, told = Names(game.edition, game.players), ""
    for count, move in enumerate(game.moves):
        if str(played[count]).startswith("deliver"):
            view = game.view(move.seat, count)
            told += spaced(
                *(line for one in view.legal_actions() for line in forecast_sentences(forecast(view, [one]), names))
            )
    assert "V ruce nezbývá žádná karta." in told and "žádné karty" not in told
    assert "Auto i loď postoupí o 1 pole." in told and "Vlak postoupí o 1 pole." in told


def test_each_place_has_a_reason_that_is_about_one_player(example):
    game, _ = example("europe-5-players", 1000)
    view, names = game.view(None), Names(game.edition, game.players)
    told = [spaced(placing_sentence(place, one, names)) for place, one in enumerate(explain_order(view, view.order))]
    assert "ten, kdo hrál později" in told[3] and told[4].endswith("má páté místo a bere si libovolnou kartu.")


def test_a_choice_of_rules_says_what_they_do():
    assert "po souši" in spaced(rules_line(STANDARD)).lower() and "Board Game Arena" not in rules_line(STANDARD)
    assert "Nejkratší cesta" in spaced(rules_line(BY_THE_SUMMARY))


def is_cut(box):
    """No list can be wider than the screen, which is a small one here."""
    box.showPopup()
    view = settled(box.view())
    cut = view.viewport().width() < view.sizeHintForColumn(0) < box.screen().size().width()
    box.hidePopup()
    return cut


@pytest.mark.parametrize("text_size", ["100", "150"])
def test_no_list_of_choices_is_cut_short(window, no_ai, text_size):
    window.settings.language, window.settings.text_size = "cs", text_size
    window.apply_settings()
    window.resize(900, 480)
    cut = [
        (name, box.accessibleName())
        for name, top in visit(window, [0])
        for box in top.findChildren(QComboBox)
        if name != "file" and box.isVisible() and is_cut(box)
    ]
    tabs = window.page.screen.body.tabs
    for tab, column in ((1, 0), (3, 1)):
        tabs.setCurrentIndex(tab)
        table = tabs.currentWidget().table.view
        table.edit(settled(table).model().index(0, column))
        box = settled(table).findChild(QComboBox)
        cut += [("editor", tab)] * (is_cut(box) or box.width() < box.sizeHint().width())
    assert cut == []
