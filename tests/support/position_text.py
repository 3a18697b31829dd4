"""A position and a move as plain text, for a reader who knows only the rules."""

from engine import events
from engine.actions import Keep
from engine.missions import Counts
from engine.pieces import BLANK, GOODS, KINDS, LANES, Reward, members
from engine.position import Phase

MARKERS = "lorry", "train", "ship"


def map_text(view, names):
    board = view.board
    lines = [
        f"A post in a level 3 city scores {board.level3_post}. A city card scores {board.city_card_post} for each "
        f"post of yours in its city, and a blank one {board.blank_card}. Steps of a road, rail, sea card: {board.steps}"
    ]
    for city in range(len(board.cities)):
        links = ", ".join(map(names.city, members(board.routes.neighbours[city]))) or "none"
        lines.append(f"- {names.city(city)}{' (port)' * board.is_port(city)}. Land links: {links}")
    return "\n".join(lines)


def position_text(view, names):
    seat = view.mover
    order = ", ".join(names.players[each] for each in view.order)
    when = f"It is round {view.round}" if view.round else "It is the set-up"
    later = view.turns_left(seat) - (view.phase is Phase.TURN)
    lines = [f"You are {names.players[seat]}. {when}, in the order {order}. After this move you have {later} turn(s)."]
    if view.mid_turn:
        lines.append(f"You have delivered to {names.city(view.posts[seat][-1])}, and are settling the steps.")
    lines.append(f"Display: {_cards(view.display, names)}.")
    for each in view.order:
        hand = ", ".join(f"{view.hands[each][kind]} {kind.word}" for kind in KINDS)
        markers = ", ".join(_marker(view, each, kind) for kind in KINDS)
        lines.append(
            f"- {names.players[each]}: hand {hand}; city cards {_cards(view.city_cards[each], names)}; {markers}; "
            f"{view.mission_counts[each]} mission(s); {view.score(each).total - view.score(each).missions} points "
            f"without missions; {view.turns_left(each)} turn(s) not yet begun"
        )
    lines += [f"Your mission {_mission(view, number, names)}" for number in view.missions]
    lines += [f"You have drawn the mission {_mission(view, number, names)}" for number in view.offer]
    lines.append("Tracks, with spaces numbered from 1 and a bar at each crossing:")
    for kind, track in zip(KINDS, view.tracks, strict=True):
        for lane in LANES:
            spaces = (f"{'| ' * track.opens[at]}{at + 1}:{_space(one)}" for at, one in enumerate(track.lanes[lane]))
            lines.append(f"- {kind.word} ({MARKERS[kind]}) {lane.word}: {' '.join(spaces)}")
    lines.append("Cities, with a star (*) where the card is in the display or yours, which gives a bonus step:")
    return "\n".join([*lines, *(_city(view, city, names) for city in range(len(view.board.cities)))])


def move_text(turn, names):
    """Tells a turn's choices and the spaces that it enters, and adds nothing up."""
    first, board, told = turn.actions[0], turn.before.board, []
    if isinstance(first, Keep):
        told.append(f"keep {names.mission(board.mission_index[first.mission])}")
    for event in turn.events:
        match event:
            case events.Delivery(origin=origin, destination=city, cards=cards, good=good):
                told.append(f"deliver {good.word} from {names.city(origin)} to {names.city(city)}, paying {cards.text}")
            case events.StartChosen(city=city):
                told.append(f"start in {names.city(city)}")
            case events.TurnLost(restocked=city):
                told.append("draw three cards" if city is None else f"restock {names.city(city)}")
    if turn.before.phase is Phase.CARD:
        told.append(f"take a {first.kind.word} card")
    for kind in KINDS:
        spaces = [one for one in turn.spaces if one.kind == kind]
        if entered := [f"{one.lane.word} {one.position} ({_space(one.space)})" for one in spaces]:
            told.append(f"the {MARKERS[kind]} enters {', '.join(entered)}")
    return "; ".join([*told, *(f"take the city card {_cards([city], names)}" for city in turn.city_cards)])


def _cards(cities, names):
    return ", ".join("blank" if city == BLANK else names.city(city) for city in cities)


def _marker(view, seat, kind):
    at = view.markers[seat][kind]
    return f"{MARKERS[kind]} on {view.lane_at(seat, kind, at - 1).word} {at}" if at else f"{MARKERS[kind]} at the start"


def _space(space):
    if space.gives is Reward.POINTS:
        return f"{space.points}pt" if space.points else "empty"
    if space.card is not None:
        return f"{space.card.word}-card"
    return "city-card" if space.gives is Reward.CITY else space.gives.value


def _mission(view, number, names):
    mission = view.board.missions[number]
    counts = {
        Counts.CITIES: f"which of {_cards(members(mission.cities), names)} have a post of yours",
        Counts.DELIVERIES: f"your deliveries of {'' if mission.good is None else mission.good.word}",
        Counts.NETWORK: "the cities of your largest linked group with your posts",
        Counts.UPGRADES: "your upgrades",
        Counts.CITY_CARDS: "your city cards",
    }[mission.counts]
    now = view.mission_count(view.mover, number)
    return f"{names.mission(number)} counts {counts}: now {now}. From a count of 0 it pays {list(mission.points)}."


def _city(view, city, names):
    told = [f"level {view.levels[city]}"]
    if view.face(city):
        wants = " and ".join(good.word for good in view.free_demands(city))
        told.append(f"{view.cubes[city]} {GOODS[view.supply[city]].word}, wants {wants}")
    if view.levels[city] == 1:
        face = view.tiles[city][1]
        told.append(
            f"level 2 has {face.cubes} {face.supply.word}, wants {' and '.join(good.word for good in face.demands)}"
        )
    if posts := [f"{names.players[seat]} {own.count(city)}" for seat, own in enumerate(view.posts) if city in own]:
        told.append(f"posts: {', '.join(posts)}")
    star = "*" * (city in (*view.display, *view.city_cards[view.mover]))
    return f"- {names.city(city)}{star}: {'; '.join(told)}"
