"""Moves the keyboard's focus among the game screen's widgets."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from desktop.game.common.panel import Hotspot, set_by_keyboard
from desktop.game.common.showing import Mode, Spot
from desktop.game.common.tooltips import show_tooltip
from desktop.game.overlay import BesideMap, HandOver
from desktop.game.undo_cards import VoteCard
from desktop.game.widgets import GameWidgets


def _stops(widgets: GameWidgets) -> list[QWidget]:
    """Returns where Tab stops, in order."""
    if widgets.overlay.content is not None:
        buttons = sorted(widgets.overlay.stops(), key=lambda hotspot: hotspot.part.intent is None)
        beside = [widgets.board, *widgets.controls.stops()] if isinstance(widgets.overlay.content, BesideMap) else []
        return [*buttons, *beside, *widgets.top_bar.stops()]
    strip = widgets.lesson_bar.findChildren(QWidget) if widgets.lesson_bar else []
    stops: list[QWidget] = [one for one in strip if one.focusPolicy() & Qt.FocusPolicy.TabFocus]
    stops += [widgets.board, *widgets.dock.stops()]
    for panel in widgets.sidebar.panels:
        spaces = [stop for stop in panel.stops() if stop.part.spot.part == "aim"]  # The arrows go round these.
        entry = next((stop for stop in spaces if stop.hasFocus()), next(iter(spaces), None))
        stops += [stop for stop in panel.stops() if stop is entry or stop not in spaces]
    stops += [widgets.sidebar.moves, *widgets.top_bar.stops(), *widgets.controls.stops()]
    return [stop for stop in stops if stop.isVisibleTo(widgets.screen) and stop.isEnabled()]


def focus_question(widgets: GameWidgets) -> None:
    """Puts the focus on the advised answer, or else on the first."""
    showing = widgets.showing
    if showing is None:
        return
    if widgets.overlay.content == HandOver(needed=True) or isinstance(widgets.overlay.content, VoteCard):
        widgets.overlay.setFocus()  # It comes unasked, so an Enter that was meant for the game must hit no button.
        return
    if widgets.overlay.content is not None:
        _stops(widgets)[0].setFocus()
        return
    if showing.step is not None and showing.asked is None:
        if widgets.screen.focusWidget() not in widgets.dock.stops():
            widgets.dock.hotspots[Spot("next step")].setFocus()
        return
    coach, coaching = widgets.sidebar.coach, showing.coaching
    if coaching is not None and coach.isVisibleTo(widgets.screen):
        within = widgets.screen.focusWidget() in (coach, *coach.stops())
        picking = showing.inquiry is not None and showing.inquiry.goal is None
        if within and not picking and widgets.screen.focusWidget() is not coach:
            return
        if coaching.interrupts or (within and not picking) or (coaching.buttons and showing.mode is not Mode.ASKING):
            first = Spot("command", coaching.buttons[0][0]) if coaching.buttons else Spot("coaching")
            coach.hotspots[first].setFocus()
            return
    answers = [stop for panel in widgets.panels for stop in panel.stops() if stop.part.lit]
    advised = [stop for stop in answers if stop.part.spot.part == "confirm" or stop.part.intent == showing.hint]
    if showing.lit_cities and not advised and showing.unconfirmed is None:
        hinted = showing.view.board.city_index.get(getattr(showing.hint, "city", ""))
        leftmost = min(showing.lit_cities, key=lambda city: widgets.board.cities[city].x())
        widgets.board.setFocus()
        widgets.board.put_cursor(leftmost if hinted is None else hinted)
    elif answers:
        (advised or answers)[0].setFocus()


def explain_focus(widgets: GameWidgets) -> None:
    """Shows the tooltip of whatever the keyboard is on."""
    widget, board = QApplication.focusWidget(), widgets.board
    if widget is board and board.cursor_city is not None:
        place = board.mapToGlobal(board.locate(board.cursor_city).bottomLeft())
        show_tooltip(place, board.describe(board.cursor_city), widgets.screen, board.route_area())
    elif isinstance(widget, Hotspot):
        place = widget.mapToGlobal(widget.rect().bottomLeft())
        show_tooltip(place, widget.part.lines, widgets.screen, board.route_area())
    elif widget is not None:
        QToolTip.showText(widget.mapToGlobal(widget.rect().bottomLeft()), widget.toolTip(), widgets.screen)


def move_focus(widgets: GameWidgets, forward: bool) -> bool:
    """Goes to the next stop, or the one before. Returns whether there is any."""
    stops, current = _stops(widgets), widgets.screen.focusWidget()
    if not stops:
        return False
    set_by_keyboard(widgets.screen, True)
    place = stops.index(current) + (1 if forward else -1) if current in stops else 0
    stops[place % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
    return True
