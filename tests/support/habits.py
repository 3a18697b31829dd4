"""What an onlooker can count of how each seat played."""

from collections import Counter

from ai.bots.styles.style import PlayStyle
from engine.actions import Deliver
from engine.setup import set_up, shuffle

HABITS = {
    PlayStyle.TRACKS: ("steps", "track points"),
    PlayStyle.CITIES: ("upgrades", "level 3 points"),
    PlayStyle.SEA: ("voyages",),
    PlayStyle.BLOCKING: ("deliveries spoilt",),
    PlayStyle.MISSIONS: ("missions", "mission points"),
    PlayStyle.CITY_CARDS: ("city cards", "city card points"),
}


def within_reach(state, seat):
    """The pairs of cities between which a seat could deliver, whatever the cards."""
    cities = range(len(state.board.cities))
    origins = [city for city in cities if (state.present[seat] & state.stocked) >> city & 1]
    return {(one, other) for one in origins for other in cities if state.wanted[state.supply[one]] >> other & 1}


def habits_of_a_game(board, bots, deal):
    """Of two players."""
    state, counts = set_up(board, 2, shuffle(board, deal)), [Counter(), Counter()]
    while not state.over:
        seat = state.mover
        action = bots[seat].decide(state.view(seat))
        if not isinstance(action, Deliver):
            state.play(action)
            continue
        before = within_reach(state, 1 - seat)
        counts[seat]["voyages"] += action.cards[2]
        state.play(action)
        counts[seat]["deliveries spoilt"] += len(before - within_reach(state, 1 - seat))
    for seat, count in enumerate(counts):
        score = state.score(seat)
        count.update({"score": score.total, "track points": score.tracks, "level 3 points": score.level3})
        count.update({"mission points": score.missions, "city card points": score.city_cards})
        count.update({"steps": sum(state.markers[seat]), "upgrades": state.upgrades[seat]})
        count.update({"missions": len(state.missions[seat]), "city cards": len(state.city_cards[seat])})
    return counts


def habits_of_a_deal(board, bots, deal):
    """For each of two bots, the means over both seats."""
    first, second = habits_of_a_game(board, bots, deal), habits_of_a_game(board, bots[::-1], deal)[::-1]
    return [{habit: (one[habit] + other[habit]) / 2 for habit in one} for one, other in zip(first, second, strict=True)]
