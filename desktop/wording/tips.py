"""Descriptions of the things on the table, as lines of plain text with a heading first."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import assert_never

from desktop.ui.language import translator
from desktop.wording.names import Names, cards_name, good_name, hand_name, points_name, space_name, track_name
from desktop.wording.rivals import rival_words
from desktop.wording.table_rules import rail_card_tip
from engine import View
from engine.lookahead.estimates import estimate_missions
from engine.lookahead.losses import Loss, Taken
from engine.pieces import BLANK, Good, Kind, Reward, Space

tr = translator("Tips")


def tooltip(lines: Sequence[str]) -> str:
    """Returns rich text in which every line stays the text that it is."""
    heading, *rest = (escape(line) for line in lines if line)
    nowrap = " style='white-space:pre'" if max(map(len, lines)) < 60 else ""
    return f"<p{nowrap}>" + "<br>".join([f"<b>{heading}</b>", *rest]) + "</p>"


def _goods(goods: Sequence[Good]) -> str:
    return ", ".join(map(good_name, goods))


def city_lines(view: View, city: int, names: Names, missions: Iterable[int]) -> list[str]:
    """Describes a city. `missions` are those whose seals are on the map."""
    level, face = view.levels[city], view.face(city)
    lines = [tr("{city}, level {level}").format(city=names.city(city), level=level)]
    if face is not None:
        text = tr("Supplies: {good} ({cubes} of {stock} left)")
        lines.append(text.format(good=good_name(face.supply), cubes=view.cubes[city], stock=face.cubes))
        lines.append(tr("Wants: {goods}").format(goods=_goods(view.free_demands(city))))
        if view.nearly_upgraded() >> city & 1:
            lines.append(tr("The next delivery here raises it to level {level}.").format(level=level + 1))
    if level == 1:
        coming = view.tiles[city][1]
        text = tr("At level 2 it supplies: {good} × {cubes}; wants: {goods}")
        lines.append(text.format(good=good_name(coming.supply), cubes=coming.cubes, goods=_goods(coming.demands)))
    else:
        lines.append(tr("At level 3 each post here scores %n point(s).", None, view.board.level3_post))
    owners = [names.players[seat] for seat, posts in enumerate(view.posts) for post in posts if post == city]
    if owners:
        lines.append(tr("Trading posts: {players}").format(players=", ".join(owners)))
    if view.board.is_port(city):
        lines.append(tr("A port: one sea card sails to any other."))
    if city in view.display:
        lines.append(tr("In the display: a bonus step to or from here."))
    for seat, cards in enumerate(view.city_cards):
        if city in cards:
            lines.append(tr("City card and its bonus step: {player}").format(player=names.players[seat]))
    for mission in missions:
        if view.board.missions[mission].cities >> city & 1:
            lines.append(tr("Mission: {mission}").format(mission=names.mission(mission)))
    return lines


def flawless_line(origin: int, destination: int, names: Names) -> str:
    text = tr("A flawless upgrade is on offer: {origin} to {destination}.")
    return text.format(origin=names.city(origin), destination=names.city(destination))


def loss_line(loss: Loss, names: Names) -> str:
    texts = {
        Taken.DEMAND: tr("{player} filled a demand here that you could have used ({good})."),
        Taken.LAST_CUBE: tr("{player} took the last cube here, which you could have sent ({good})."),
        Taken.CITY_CARD: tr("{player} took this city's card, which would have scored for your posts."),
    }
    good = "" if loss.good is None else good_name(loss.good)
    return texts[loss.taken].format(player=names.players[loss.taker], good=good)


def card_lines(view: View, seat: int, kind: Kind) -> list[str]:
    carries = (
        tr("A road card carries goods along one link."),
        rail_card_tip(view.rules),
        tr("A sea card carries goods from a port to any other."),
    )[kind]
    steps = tr("Paying it moves your marker %n step(s).", None, view.board.steps[kind])
    return [cards_name(kind, view.hands[seat][kind]), carries, steps]


def city_card_lines(view: View, city: int, names: Names) -> list[str]:
    if city == BLANK:
        return [names.city(city), tr("Scores %n point(s).", None, view.board.blank_card)]
    return [
        names.city(city),
        tr("A delivery to or from this city gives a bonus step."),
        tr("Its owner scores %n point(s) for each post there.", None, view.board.city_card_post),
    ]


def space_lines(kind: Kind, index: int, space: Space) -> list[str]:
    heading = tr("{track}, space {number}").format(track=track_name(kind), number=index + 1)
    lines = [heading, tr("Gives: {reward}").format(reward=space_name(space))]
    match space.gives:
        case Reward.CITY:
            lines.append(tr("Take any card of the display."))
        case Reward.MISSION:
            lines.append(tr("Draw two missions and keep one."))
        case Reward.POINTS | Reward.CARD:
            pass
        case _:
            assert_never(space.gives)
    return lines


def track_lines(view: View, kind: Kind, names: Names) -> list[str]:
    place = (
        tr("The furthest here goes first next round."),
        tr("Of the rest, the furthest here goes second next round."),
        tr("Of the rest, the furthest here goes third next round."),
    )[kind]
    length = view.tracks[kind].length
    use = tr("Paid cards move your marker. Each space gives what it shows.")
    markers = (f"{names.players[seat]}: {view.markers[seat][kind]} / {length}" for seat in view.order)
    return [track_name(kind), use, place, *markers]


def player_lines(view: View, seat: int, names: Names) -> list[str]:
    cities = ", ".join(names.city(city) for city in view.city_cards[seat])
    public = ", ".join(map(names.mission, view.known_missions(seat))) if view.missions_public else ""
    habit = rival_words(style).habit if (style := names.styles[seat]) else ""
    return [
        " · ".join(filter(None, (names.players[seat], names.levels[seat], habit))),
        tr("Hand: {cards}").format(cards=hand_name(view.hands[seat])),
        tr("City cards: {cities}").format(cities=cities),
        tr("Missions: {count}").format(count=public or view.mission_counts[seat]),
        tr("Posts left, one for each turn: {round} in this round, {game} in all").format(
            round=view.turns_left_in_round(seat), game=view.turns_left(seat)
        ),
    ]


def mission_lines(view: View, seat: int, mission: int, names: Names) -> list[str]:
    count = view.mission_count(seat, mission)
    worth = points_name(view.board.missions[mission].worth(count))
    standing = tr("Counted so far: {count}, which scores: {points}").format(count=count, points=worth)
    return [names.mission(mission), names.goal(mission), standing]


def source_names() -> tuple[str, str, str, str]:
    """Names the sources of points, in the order of a `Score`."""
    return (tr("Tracks"), tr("Level 3 cities"), tr("City cards"), tr("Missions"))


def itemised(items: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name}\N{NO-BREAK SPACE}({points})" for name, points in items)


def score_sources(view: View, seat: int, names: Names) -> list[tuple[str, str, str]]:
    """Returns each source's name, what it is made of, and its points."""
    board, score, known = view.board, view.score(seat), view.known_missions(seat)
    finished = [city for city in view.posts[seat] if view.finished >> city & 1]
    details = (
        tr("The numbers on the spaces entered"),
        itemised((names.city(city), finished.count(city) * board.level3_post) for city in dict.fromkeys(finished)),
        itemised((names.city(city), view.city_card_points(seat, city)) for city in view.city_cards[seat]),
        itemised((names.mission(one), board.missions[one].worth(view.mission_count(seat, one))) for one in known),
    )
    points = (score.tracks, score.level3, score.city_cards, score.missions)
    rows = list(zip(source_names(), details, map(str, points), strict=True))
    if (estimate := estimate_missions(view, seat)) is not None:
        secret = tr("%n secret mission(s).", None, estimate.held)
        usual = tr("With such posts and deliveries, so many usually pay {now} now and {end} at the end.")
        told = [details[-1], secret, usual.format(now=estimate.now, end=estimate.at_end)]
        rows[-1] = (rows[-1][0], " ".join(filter(None, told)), f"≈{score.missions + estimate.now}")
    return rows


def score_heading(view: View, seat: int, names: Names) -> str:
    """Gives a score that can be compared with the others, and what the seat's missions add to it."""
    score, estimate = view.score(seat), estimate_missions(view, seat)
    if view.missions_public and estimate is None:
        return f"{names.players[seat]}: {points_name(score.total)}"
    text = tr("{player}: {points}, and {more} from missions")
    if estimate is not None:
        text = tr("{player}: {points}, and about {more} from missions")
    more = score.missions + (estimate.now if estimate else 0)
    return text.format(player=names.players[seat], points=points_name(score.total - score.missions), more=more)
