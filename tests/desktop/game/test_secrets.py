"""No pixel, tooltip or accessible text gives a hidden card away."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from desktop.game.common.intents import Command, Look
from desktop.game.common.showing import Spot
from desktop.game.overlay import HandOver
from desktop.session.undo import Undo
from engine import Game
from engine.actions import Keep
from engine.position import Phase


def with_other_secrets(game, knower):
    """The same game, but for the order of the city deck and the missions that `knower` has not seen."""
    record = game.record()
    view = game.view(knower)
    board = view.board
    known = sum(view.revealed, view.missions + view.offer + view.pile)
    seen = {board.missions[mission].id for mission in known if mission >= 0}
    unseen = [mission for mission in record.deal.missions if mission not in seen]
    swap = dict(zip(unseen, unseen[3:] + unseen[:3], strict=True))
    drawn = len(record.deal.cities) - view.deck_size
    cities = record.deal.cities[:drawn] + record.deal.cities[drawn:][::-1]
    deal = record.deal.model_copy(update={"cities": cities, "missions": [swap.get(m, m) for m in record.deal.missions]})
    played = [move.action for move in game.moves]
    actions = [str(Keep(swap.get(one.mission, one.mission)) if isinstance(one, Keep) else one) for one in played]
    return Game(record.model_copy(update={"deal": deal, "actions": actions}))


def appearance(screen):
    moves = screen.widgets.sidebar.moves
    texts = [
        (part.spot, list(part.lines))
        for panel in screen.widgets.panels
        if panel.isVisible()
        for part in panel.drawing.parts
    ]
    texts += [item.toolTip() for item in screen.widgets.board.cities]
    texts += [(moves.item(row).text(), moves.item(row).toolTip()) for row in range(moves.count())]
    widgets = [widget for widget in screen.findChildren(QWidget) if widget.isVisible()]
    texts += sorted((one.toolTip(), one.accessibleName(), one.accessibleDescription()) for one in widgets)
    return screen.grab().toImage(), texts


def marks(hands):
    """A city's connections, the list of missions, tags, a preview with its spaces, the trial board, and a plan."""
    screen, seen = hands.screen, []
    delivery = max(screen.showing.deliveries, key=lambda action: screen.showing.view.preview(action).bonus_steps)
    for step in (
        lambda: hands.right_click(Spot("city", "paris")),
        lambda: (hands.click(Command.BROWSE), hands.click(Spot("player", 1)), hands.point_at(Spot("browsed", 3))),
        lambda: (hands.click(Command.BROWSE), hands.click(Spot("city", delivery.origin))),
        lambda: (hands.click(Spot("city", delivery.destination)), hands.point_at(Spot("track", 1))),
        lambda: hands.click(Command.PLAN),
    ):
        step()
        seen.append(appearance(screen))
    assert seen[2][0] != seen[3][0]
    if screen.showing.trial is None:
        hands.click(Command.BACK)
        return seen
    while screen.controller.options():
        screen.controller.play(screen.controller.options()[-1])
    seen.append(appearance(screen))
    hands.click(Command.PLAN)
    assert screen.widgets.board.plan
    return [*seen, appearance(screen)]


def tour(hands, reveal):
    """The present position, an opponent's score, every mark that can be called up, and a position of the set-up."""
    screen = hands.screen
    if reveal:
        hands.toggle_missions()
    seen = [appearance(screen)]
    hands.click(Spot("score", (screen.showing.view.mover + 1) % 4))
    seen.append(appearance(screen))
    hands.click(Command.BACK)
    seen += marks(hands)
    screen.widgets.sidebar.moves.intended.emit(Look(1))
    seen.append(appearance(screen))
    screen.hide()
    return seen


@pytest.mark.parametrize(
    ("others", "reveal"), [("clerk", False), ("human", False), ("human", True)], ids=["alone", "hidden", "revealed"]
)
def test_changing_hidden_cards_changes_nothing(table, example, others, reveal):
    controls = ["human", others, others, others]
    game, _ = example("europe-4-players", 90, controls=controls, until=lambda v: v.phase is Phase.TURN and v.mover == 0)
    twin = with_other_secrets(game, 0 if reveal or others != "human" else None)
    assert [score.missions for score in game.scores()] != [score.missions for score in twin.scores()]
    assert tour(table(game, still=True), reveal) == tour(table(twin, still=True), reveal)


@pytest.mark.parametrize("text", ["city belgrade", "lane lower"])
def test_a_confirmation_tells_nothing_of_the_card_that_it_will_show(table, deal_71, text):
    game, written = deal_71(text, 21)
    seen = []
    for one in (game, with_other_secrets(game, 0)):
        hands = table(one, still=True)
        hands.screen.input.handle(written[len(game.moves)])
        assert hands.screen.showing.unconfirmed.forecast.reveals
        seen.append(appearance(hands.screen))
        hands.screen.hide()
    assert seen[0] == seen[1]


def test_a_plan_and_mission_points_hide_with_their_players_missions(table, example):
    game, _ = example("europe-2-players", 60, until=lambda view: view.phase is Phase.TURN)
    hands = table(game, still=True)
    screen, hidden = hands.screen, appearance(hands.screen)[1]
    assert not any("missions" in entry.outcome for entry in screen.showing.entries)
    hands.click(Command.PLAN)
    assert screen.widgets.overlay.content == HandOver(needed=False, then=Command.PLAN) and screen.showing.trial is None
    hands.click(Command.REVEAL)
    screen.controller.play(screen.controller.options()[0])
    hands.click(Command.PLAN)
    hands.point_at(Spot("mission", 0))
    told = {entry.seat for entry in screen.showing.entries if "missions" in entry.outcome}
    assert screen.widgets.board.plan and screen.widgets.board.marks.lights and told == {game.to_move}
    screen.shortcuts.actions[Command.MISSIONS].trigger()
    assert not screen.widgets.board.plan and not screen.widgets.board.marks.lights and appearance(screen)[1] == hidden


def test_the_comparison_sees_missions_that_are_shown(table, example):
    game, _ = example("europe-4-players", 90, until=lambda view: view.phase is Phase.TURN)
    one, other = table(game, still=True), table(with_other_secrets(game, None), still=True)
    one.screen.controller.reveal()
    other.screen.controller.reveal()
    (pixels, texts), (other_pixels, other_texts) = appearance(one.screen), appearance(other.screen)
    assert pixels != other_pixels and texts != other_texts


def test_a_hand_over_comes_before_each_choice_of_missions(table, example):
    game, written = example("europe-4-players", 4, until=lambda view: view.phase is Phase.KEEP)
    before, _ = example("europe-4-players", len(game.moves) - 1)
    hands = table(before)
    screen = hands.screen
    hands.toggle_missions()
    hands.click_action(written[len(before.moves)])
    assert screen.widgets.overlay.content == HandOver(needed=True)
    assert screen.showing.view.seat is None and not screen.showing.options
    assert screen.controller.mode.undo_state() is Undo.AGREE
    hands.key(Qt.Key.Key_Escape)
    assert screen.widgets.overlay.isVisible()
    hands.click_action(written[len(before.moves)])
    assert screen.showing.view.seat is None


def test_missions_hide_when_the_turn_passes(table, example):
    game, written = example("europe-2-players", until=lambda view: view.phase is Phase.TURN)
    hands, mover = table(game), game.to_move
    hands.toggle_missions()
    while game.to_move == mover:
        assert hands.screen.showing.view.missions
        hands.click_action(written[len(game.moves)])
    assert hands.screen.showing.view.seat is None


def test_hints_sit_behind_the_reveal(table, example, qtbot):
    game, _ = example("europe-2-players", 85, until=lambda view: view.phase is Phase.TURN)
    hands = table(game)
    screen = hands.screen
    hands.click(Command.COACH)
    assert screen.widgets.overlay.content == HandOver(needed=False, then=Command.COACH) and not screen.coach.busy
    hands.click(Command.REVEAL)
    hands.click(Command.HINT)
    qtbot.waitUntil(lambda: screen.showing.hint is not None, timeout=120_000)
    screen.shortcuts.actions[Command.MISSIONS].trigger()
    assert screen.showing.coaching is None and not screen.widgets.board.plan and screen.showing.view.seat is None
