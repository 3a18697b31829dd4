"""On the map, an arrow key goes to the nearest city in its direction."""

from itertools import permutations, product
from random import Random

import pytest
from PySide6.QtCore import QPointF, Qt

from desktop.game.common.panel import ARROWS
from desktop.ui.arrow_keys import nearest_towards
from engine import Game, Player, load_edition


def test_arrows_go_to_the_neighbour_on_that_side(table):
    players = [Player(name=name, control="human") for name in "AB"]
    driver = table(Game.new(load_edition("europe"), players, 1), still=True)
    board, cities = driver.screen.widgets.board, driver.screen.showing.view.board
    board.setFocus()
    driver.key(Qt.Key.Key_Right)
    for start, key, end in [
        ("paris", Qt.Key.Key_Up, "london"),
        ("madrid", Qt.Key.Key_Left, "lisbon"),
        ("lisbon", Qt.Key.Key_Right, "madrid"),
        ("lisbon", Qt.Key.Key_Left, "lisbon"),
    ]:
        board.put_cursor(cities.city_index[start])
        driver.key(key, Qt.KeyboardModifier.ShiftModifier)
        assert cities.cities[board.cursor_city] == end


@pytest.mark.parametrize("seed", range(12))
def test_the_arrows_reach_every_place(seed):
    grid = list(product(range(6 if seed % 2 else 60), repeat=2))
    places = dict(enumerate(QPointF(*point) for point in Random(seed).sample(grid, 12)))
    leads = {at: {nearest_towards(places[at], way, places) for way in ARROWS.values()} - {None} for at in places}
    for through, at in product(places, repeat=2):
        if through in leads[at]:
            leads[at] |= leads[through]
    assert all(end in leads[start] for start, end in permutations(places, 2))
