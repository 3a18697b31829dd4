"""Works out what there is to draw of a city."""

from dataclasses import dataclass, replace

from PySide6.QtGui import QColor

from desktop.game.common.showing import Mode, Showing
from desktop.ui import theme
from engine.actions import TakeCity
from engine.board import Board
from engine.pieces import Face, Good

Post = tuple[QColor, str]
"""The colour and the letter of a post's owner."""


@dataclass(frozen=True)
class CityLook:
    name: str
    level: int
    style: str
    """The ending of the name of its town's picture."""
    face: Face | None
    cubes: int
    free: tuple[Good, ...]
    filled: tuple[Post | None, ...]
    """The post on each demand space."""
    posts: tuple[Post, ...]
    """The other posts."""
    port: bool
    bonus: bool
    rising: bool
    """Whether the next delivery to it raises it."""
    seals: tuple[str, ...]
    awaited: Good | None = None
    """The good that the selected origin could bring."""
    flawless_from: bool = False
    flawless_to: bool = False
    lit: bool = False
    chosen: QColor | None = None
    dimmed: bool = False
    hinted: bool = False
    goal: bool = False
    """Whether it is the goal that is asked about."""
    coming: bool = False
    """Whether the face is the one to come."""
    hovered: bool = False
    focused: bool = False

    @property
    def town(self) -> str:
        return f"town-{self.level}{self.style}"


def town_style(board: Board, city: int) -> str:
    return "-port" if board.is_port(city) else "-mill" * (city % 2)


def city_look(showing: Showing, city: int, peek: bool) -> CityLook:
    view, names, selection = showing.view, showing.names, showing.selection
    chosen = city in ((selection.origin, selection.destination) if showing.asked is None else (showing.asked,))
    lit = city in showing.lit_cities
    dimmed = selection.origin is not None and not lit and not chosen and showing.advised is None
    if showing.asked is not None:
        dimmed = not chosen and not lit and not any(city in one[:2] for one in showing.mapped_connections)
    elif showing.inquiry is not None and showing.inquiry.turns:
        dimmed = not any(city in turn.cities for turn in showing.inquiry.turns) and city != showing.inquiry.city
    elif showing.unconfirmed is not None:
        chosen |= TakeCity(view.board.cities[city]) in showing.unconfirmed.forecast.actions
    elif showing.mode is Mode.ANIMATING:
        chosen |= any(city in (trail.origin, trail.destination) for trail in showing.trails)
    dimmed &= city not in showing.named.cities
    goal = showing.inquiry is not None and city == showing.inquiry.city
    level, face, free = view.levels[city], view.face(city), tuple(view.free_demands(city))
    coming = peek and level == 1
    if coming:
        face = view.tiles[city][1]
        level, free = 2, face.demands
    filled, posts = _posts(showing, city, face.demands if face else (), free)
    look = CityLook(
        name=names.city(city),
        level=level,
        style=town_style(view.board, city),
        face=face,
        cubes=face.cubes if face and coming else view.cubes[city],
        free=free,
        filled=filled,
        posts=posts,
        port=view.board.is_port(city),
        bonus=not view.over and (city in view.display or city in view.city_cards[showing.followed]),
        rising=len(free) == 1 and not view.over,
        seals=tuple(mark for one, mark in showing.seals.items() if view.board.missions[one].cities >> city & 1),
        lit=lit and selection.destination is None,
        chosen=(showing.colour if chosen and showing.asked is None else theme.ACCENT) if chosen or goal else None,
        dimmed=dimmed or (peek and not coming),
        hinted=getattr(showing.hint, "city", None) == view.board.cities[city],
        goal=goal,
        coming=coming,
    )
    if peek or not showing.options:
        return look
    return replace(
        look,
        awaited=Good(view.supply[selection.origin]) if lit and selection.origin is not None else None,
        flawless_from=any(city == origin for origin, _ in showing.flawless),
        flawless_to=any(city == destination for _, destination in showing.flawless),
    )


def _posts(
    showing: Showing, city: int, demands: tuple[Good, ...], free: tuple[Good, ...]
) -> tuple[tuple[Post | None, ...], tuple[Post, ...]]:
    """Returns the post on each demand space, which is that of the last delivery of its good, and the other posts."""
    names = showing.names
    seats = [seat for seat, posts in enumerate(showing.view.posts) for _ in range(posts.count(city))]
    last = {one.good: one.seat for one in showing.history if one.destination == city} if seats else {}
    filled: list[Post | None] = []
    for good in demands:
        seat = None if good in free else last.get(good)
        filled.append(None if seat is None else (names.colours[seat], names.letters[seat]))
        if seat is not None:
            seats.remove(seat)
    return tuple(filled), tuple((names.colours[seat], names.letters[seat]) for seat in seats)
