"""Enters an edition in the map editor as the owner of a box would, and counts the inputs.

Every event goes to the window, which passes it to the widget under the pointer or to the one with the focus. Nothing is
pasted or dragged, and the order of the work is not optimised.
"""

from collections import Counter

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.editor.columns import rows
from desktop.editor.draft import plain_data
from desktop.editor.wording import goods, name_of, space_words
from desktop.wording.missions import mission_words
from engine.missions import Counts
from tests.support.windows import buttons, dialog

_FIRST_LETTERS = 3


class Owner:
    def __init__(self, window):
        self.window, self.part = window, "the rest"
        self.clicks, self.lines, self.keys, self.names, self.name_keys = (Counter() for _ in range(5))

    @property
    def inputs(self):
        return self.clicks.total() + self.lines.total()

    def click(self, widget, point=None):
        point = widget.rect().center() if point is None else point
        assert widget.visibleRegion().contains(point), f"{widget} is out of sight"
        top = widget.window()
        QTest.mouseClick(top.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(top, point))
        QApplication.processEvents()
        self.clicks[self.part] += 1

    def press(self, widget, text, context):
        self.click(buttons(widget)[QApplication.translate(context, text)])

    def type(self, text, *, name=False):
        """Types the text of one field or cell, and Enter."""
        for letter in text:
            if letter.isascii():
                QTest.keyClick(self.window.windowHandle(), letter)
            else:  # QTest knows only ASCII.
                event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(self.window.windowHandle(), event)
        QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_Return)
        QApplication.processEvents()
        assert not self.body.refusal.isVisible(), (text, self.body.refusal.text())
        (self.names if name else self.lines)[self.part] += 1
        (self.name_keys if name else self.keys)[self.part] += len(text) + 1

    def enter(self, edition):
        """Goes from the start screen to a saved map, and returns that."""
        data = plain_data(edition)
        self.press(self.window, "Maps", "Window")
        self.press(dialog(), "Start from nothing", "SourceDialog")
        self.window.activateWindow()
        QApplication.processEvents()
        self.body = self.window.page.screen.body
        self._name_map(data)
        for step in (self._cities, self._ports, self._links, self._tiles, self._tracks, self._missions, self._points):
            self.part = step.__name__.lstrip("_")
            step(data)
        self.part = "the rest"
        self.press(self.body, "Save", "EditorBody")
        return self.window.files.maps.playable()[0]

    def _name_map(self, data):
        self.click(self.body.name)
        QTest.keyClick(self.window.windowHandle(), Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        self.lines[self.part] += 1
        self.keys[self.part] += 2
        self.type(name_of(data), name=True)
        coasts = self.body.map.coasts
        self.click(coasts)
        QTest.qWait(QApplication.doubleClickInterval() + 100)  # A list that has just opened takes no click.
        view = coasts.view()
        self.click(view.viewport(), view.visualRect(coasts.model().index(coasts.findData(data["atlas"]), 0)).center())
        self.window.activateWindow()
        QApplication.processEvents()

    def _click_map(self, position):
        canvas = self.body.map.canvas
        self.click(canvas.viewport(), canvas.mapFromScene(QPointF(*position)))

    def _cities(self, data):
        for city in data["cities"]:
            self._click_map(city["position"])
            self.type(name_of(city), name=True)

    def _ports(self, data):
        self.press(self.body, "Ports", "MapTab")
        for city in data["cities"]:
            if city["port"]:
                self._click_map(city["position"])

    def _links(self, data):
        """Begins at the first link that is left, and goes on for as long as there is another."""
        self.press(self.body, "Links", "MapTab")
        places, left = {city["id"]: city["position"] for city in data["cities"]}, list(data["links"])
        while left:
            city = left[0][0]
            self._click_map(places[city])
            while link := next((link for link in left if city in link), None):
                left.remove(link)
                city = link[link[0] == city]
                self._click_map(places[city])
            if left:
                self._click_map(places[city])

    def _turn_to(self, part):
        tabs, page = self.body.tabs, self.body.pages[part]
        self.click(tabs.tabBar(), tabs.tabBar().tabRect(tabs.indexOf(page)).center())
        return page.table

    def _tiles(self, data):
        table, last = self._turn_to("tiles"), None
        self.click(table.line)
        for tile in data["tiles"]:
            if tile == last:
                self.press(table, "Duplicate", "DraftTable")
                continue
            words = []
            for level, face in tile.items():
                supply, *demands = (
                    _short(goods()[good], goods().values()) for good in (face["supply"], *face["demands"])
                )
                words += [supply, *[str(face["cubes"])] * (not last or face["cubes"] != last[level]["cubes"]), *demands]
            self.type(" ".join(words))
            last = tile

    def _tracks(self, data):
        words = {space: _short(word, space_words().values()) for space, word in space_words().items()}
        self.click(self._turn_to("tracks").line)
        for track in data["tracks"]:
            self.type(name_of(track), name=True)
            for lane in ("upper", "lower"):
                self.type(
                    "/".join(" ".join(words.get(one, str(one)) for one in part[lane]) for part in track["sections"])
                )

    def _missions(self, data):
        names, last = {city["id"]: name_of(city) for city in data["cities"]}, None
        self.click(self._turn_to("missions").line)
        for mission in data["missions"]:
            self.type(name_of(mission), name=True)
            cities = " ".join(_short(names[city], names.values()) for city in mission.get("cities", ()))
            self.type(
                goods().get(mission.get("good")) or mission_words(Counts(mission["counts"])).label.format(cities=cities)
            )
            self.type("" if mission["points"] == last else " ".join(map(str, mission["points"])))
            last = mission["points"]

    def _points(self, data):
        """Types all six, though the editor begins with Europe's."""
        view = self._turn_to("points").view
        self.click(view.viewport(), view.visualRect(view.model().index(0, 1)).center())
        for _, values, key in rows(data, "points"):
            self.type(str(values[key]))


def _short(word, others):
    """Returns a word's first three letters, or as many more as tell it from the others."""
    starts = (word[:size].lower() for size in range(_FIRST_LETTERS, len(word)))
    return next((start for start in starts if sum(one.lower().startswith(start) for one in others) == 1), word.lower())


def values(edition):
    """Returns all that an edition says but its ids, and names in other languages. Positions are left to the caller."""
    data = plain_data(edition)
    names = {city["id"]: name_of(city) for city in data["cities"]}
    return {
        "name": name_of(data),
        **{key: data.get(key) for key in ("atlas", "tiles", "steps", "points")},
        "cities": [(name_of(city), city["port"]) for city in data["cities"]],
        "links": sorted(sorted(map(names.get, link)) for link in data["links"]),
        "tracks": [(name_of(track), track["sections"]) for track in data["tracks"]],
        "missions": [
            (name_of(one), one["counts"], one.get("good"), [*map(names.get, one.get("cities", ()))], one["points"])
            for one in data["missions"]
        ],
    }


def furthest_city(one, other):
    """Returns how far any city of an edition stands from its place in another. A click is exact only to a pixel."""
    pairs = zip(one.cities, other.cities, strict=True)
    return max(abs(a - b) for mine, theirs in pairs for a, b in zip(mine.position, theirs.position, strict=True))
