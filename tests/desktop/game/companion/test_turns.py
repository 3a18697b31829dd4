import re
import statistics

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from ai import make_bot
from desktop.game.animator import Speed
from desktop.game.common.intents import Command
from desktop.game.common.showing import Spot
from desktop.game.companion.cards import PaymentCheck
from desktop.game.companion.comparison import TableComparison
from desktop.game.companion.instruction_card import InstructionCard
from desktop.game.overlay import HandOver
from desktop.session.own_game import OwnGame
from desktop.ui import language
from engine import Game, Player, load_edition, load_record
from engine.formats.record import Deal
from engine.pieces import Kind, Lane, members
from engine.position import Phase
from tests.support.open_records import DEALT, Names, at_a_table
from tests.support.real_tables import example, index_of
from tests.support.scribe import Scribe, inputs_by_turn
from tests.support.windows import press

FIRST_TURN = index_of("deliver lyon milan road")
LONDON = index_of("deliver london milan road+sea")


def test_a_whole_game_is_entered_with_at_most_five_clicks_a_turn_at_the_median(qapp):
    clicks = list(inputs_by_turn(load_record(DEALT), typing=False))
    assert len(clicks) == 36 and statistics.median(clicks) <= 5


def test_a_turn_is_typed_in_czech_without_accents_and_no_letter_is_a_shortcut(seated, jobs):
    scribe, start = seated(example(count := index_of("deliver rome amsterdam sea"))), example().record().actions
    language.switch("cs")
    assert scribe.enter(start[count:LONDON], typing=True) == 0
    assert scribe.game.record().actions == start[:LONDON]
    assert not jobs and not scribe.screen.widgets.sidebar.moves_unfolded and scribe.card is None


def test_letters_that_fit_several_cities_choose_none(seated, window):
    scribe = seated(example(index_of("turn-up lisbon")))
    strip, before = window.page.input.strip, scribe.game.record()
    for key in ("b", "e", " ", Qt.Key.Key_Return):
        scribe.key(key)
    assert strip.message.text() == "Berlin, Belgrade" and scribe.game.record() == before
    scribe.key(Qt.Key.Key_Escape)
    assert strip.field.text() == ""
    scribe.type_name("Riga")
    assert "has been seen before" in scribe.screen.showing.notice and scribe.game.record() == before


def test_with_alt_a_letter_is_its_shortcut(seated, window):
    scribe = seated(example(FIRST_TURN))
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_H, Qt.KeyboardModifier.AltModifier)
    assert isinstance(scribe.card, HandOver)


def test_every_tooltip_names_its_letter_with_alt(seated):
    panels = seated(example(LONDON)).screen.widgets.panels
    tips = [line for panel in panels for part in panel.drawing.parts for line in part.lines]
    assert not [tip for tip in tips if re.search(r"\([A-Z]\)", tip)]
    assert {tip[-2] for tip in tips if re.search(r"\+[A-Z]\)$", tip)} >= set("HPLKNM")


def test_letters_that_are_typed_while_the_computer_thinks_are_no_shortcuts(seated):
    scribe = seated(example(LONDON, computers=[0]))
    assert scribe.card is None and scribe.screen.controller.computer.thinking
    scribe.key("l")
    assert not scribe.screen.widgets.sidebar.moves_unfolded


def test_a_space_too_many_after_done_answers_nothing(seated):
    scribe = seated(example(0))
    for _ in range(2):
        scribe.key(Qt.Key.Key_Space)
    assert scribe.card is None and scribe.game.record().actions == ["keep ?"] * 3


def test_a_later_players_city_brings_a_forgotten_turn_to_mind(seated):
    scribe = seated(example(FIRST_TURN))
    scribe.type_name("Athens")
    assert scribe.screen.showing.notice.startswith("Player 1 is to move. Has that turn been left out? Athens: ")
    scribe.type_name("Paris")
    assert scribe.screen.showing.notice.startswith("Paris: ")


def test_nothing_is_animated_or_confirmed(seated):
    scribe = seated(example(FIRST_TURN))
    scribe.screen.playback.speed = Speed.NORMAL
    assert scribe.enter(example().record().actions[FIRST_TURN : index_of("turn-up lisbon") + 1]) == 5
    assert scribe.screen.is_idle


def test_a_persons_only_possible_turn_still_waits_for_the_table(seated):
    dealt, bot = Game.new(load_edition("europe-2"), [Player(name="", control="human")] * 5, 4), make_bot("greedy")
    while dealt.view(None).phase is not Phase.TURN or len(dealt.legal_actions()) > 1:
        dealt.play(bot.decide(dealt.view(dealt.to_move)))
    game, _ = at_a_table(dealt, [Names.NOTHING] * 5)
    count = len(game.moves)
    assert len(seated(game).screen.showing.options) == 1 and len(game.moves) == count


@pytest.mark.parametrize(
    ("cities", "told"),
    [
        (["paris"], "Paris: you have no trading post there. You can deliver from: "),
        (["lyon", "kyiv"], "Kyiv does not want this good: "),
    ],
)
def test_an_illegal_delivery_is_told_why_and_what_would_be_legal(seated, cities, told):
    scribe = seated(example(FIRST_TURN))
    for city in cities:
        scribe._click(Spot("city", city))
    assert told in scribe.screen.showing.notice and "can deliver" in scribe.screen.showing.notice


def test_a_city_out_of_reach_is_told_the_cards_that_are_lacking(seated):
    scribe = seated(example(index_of("deliver madrid lisbon road")))
    view, names = scribe.screen.showing.view, scribe.screen.showing.names
    origin = view.board.city_index["madrid"]
    far = next(city for city in members(view.wanted[view.supply[origin]]) if view.pair_refusal(origin, city))
    for city in (origin, far):
        scribe.type_name(names.city(city))
    notice = scribe.screen.showing.notice
    assert f"{names.city(far)} needs " in notice and "would be in reach with this more in hand: " in notice


def test_a_space_out_of_reach_is_told_how_far_the_marker_goes_and_in_which_lane(seated):
    scribe = seated(example(FIRST_TURN))
    scribe.enter(["deliver lyon milan road", "lane lower", "city lyon", "turn-up lisbon"])
    before = scribe.game.record()
    scribe._click(Spot("space", (Kind.RAIL, Lane.UPPER, 3)))
    assert scribe.screen.showing.notice.startswith("Train: that takes 4 steps. The cards give 0, or 2 with bonus steps")
    scribe._click(Spot("space", (Kind.ROAD, Lane.UPPER, 1)))
    assert scribe.screen.showing.notice.endswith("keeps the lower lane.") and scribe.game.record() == before


def test_cards_that_are_not_offered_are_judged(seated, window):
    scribe = seated(example(FIRST_TURN))
    press(window, "No delivery?")
    assert scribe.screen.showing.notice.startswith("You can deliver, so you must. You can deliver from: ")
    scribe._click(Spot("city", "lyon"))
    scribe._click(Spot("city", "milan"))
    first = scribe.screen.selection.delivery
    press(window, "Other cards?")
    paid, other = (Kind.ROAD, Kind.RAIL) if first.cards.road else (Kind.RAIL, Kind.ROAD)
    scribe._click(Spot("paid", (other, 1)))
    said = scribe.screen.widgets.overlay.accessibleDescription()
    assert isinstance(scribe.card, PaymentCheck) and "is not needed" in said and "It is legal with: " in said
    scribe._click(Spot("paid", (paid, -1)))
    scribe.press(Command.TAKE_PAYMENT)
    assert scribe.card is None and scribe.screen.selection.delivery.cards[other] == 1


def test_the_computers_turn_waits_until_it_is_done_also_after_a_restart(seated, qtbot, restart):
    scribe = seated(example(LONDON - 1, computers=[0]))
    scribe.type_name("Vienna")
    qtbot.waitUntil(lambda: isinstance(scribe.card, InstructionCard))
    assert scribe.screen.widgets.overlay.accessibleName() == "Player 1 plays"
    said, record = scribe.screen.widgets.overlay.accessibleDescription(), scribe.game.record()
    assert said.startswith("Pay ") and "take away a cube" in said and not scribe.screen.controller.options()
    window = restart()
    window.open_file(next(window.files.games.folder.iterdir()))
    scribe = Scribe(window.game_screen)
    assert (
        scribe.screen.widgets.overlay.accessibleDescription() == said and scribe.game.record().actions == record.actions
    )
    scribe.press(Command.COMPARE)
    assert scribe.card == TableComparison(may_correct=True)
    scribe.press(Command.BACK)
    scribe.key(Qt.Key.Key_Space)
    assert scribe.card is None and scribe.screen.controller.options()
    scribe.press(Command.UNDO)
    assert scribe.screen.widgets.overlay.accessibleDescription() == said


def test_two_computers_play_a_whole_game_one_card_at_a_time_and_keep_their_missions(seated, qtbot):
    dealt = Game.new(load_edition("europe-2"), [Player(name="", control="clerk")] * 2, 3)
    deal = Deal.opened(board := dealt.edition.board, dealt.header.deal.indexed(board), 2)
    scribe = seated(game := Game.from_deal(dealt.edition, dealt.players, deal))
    screen, turns = scribe.screen, 0
    while game.to_move is not None or isinstance(scribe.card, InstructionCard):
        qtbot.waitUntil(lambda: isinstance(scribe.card, InstructionCard) or bool(screen.showing.options))
        if isinstance(scribe.card, InstructionCard):
            said = screen.widgets.overlay.accessibleDescription()
            assert not any(
                screen.showing.names.mission(one) in said for seat in (0, 1) for one in game.view(seat).missions
            )
            assert not screen.widgets.overlay.drawing.cut and screen.playback.ending.moment is None
            turns += said.count("Pay ") + said.count("can't deliver")
            assert said.count("Pay ") <= 1
            screen.input.handle(Command.DONE)
        else:
            assert screen.showing.view.phase is Phase.TURN_UP
            screen.input.handle(screen.showing.options[0])
    assert turns == 24 and screen.playback.ending.moment is not None


@pytest.mark.parametrize("code", ["en", "cs"])
def test_the_comparison_shows_every_city_and_hand_in_a_small_window(seated, window, code):
    scribe = seated(example(150))
    window.resize(900, 480)
    language.switch(code)
    scribe.screen.input.handle(Command.COMPARE)
    drawing, view = scribe.screen.widgets.overlay.drawing, scribe.game.view(None)
    lines = {part.spot: " ".join(part.lines) for part in drawing.parts}
    assert not drawing.cut and all(Spot("compared city", city) in lines for city in range(24))
    assert all(f"{position}," in lines[Spot("compared", seat)] for seat in range(3) for position in view.markers[seat])


def test_an_ordinary_game_afterwards_has_nothing_of_the_table(seated, window):
    seated(example(FIRST_TURN))
    window.opener.begin(Game(load_record(DEALT).model_copy(update={"actions": example(0).record().actions})))
    screen = window.game_screen
    assert isinstance(screen.controller.mode, OwnGame) and screen.widgets.lesson_bar is None
    assert screen.widgets.overlay.content == HandOver(needed=True)
