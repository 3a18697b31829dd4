"""Records in which other cards stand in for those that a seat has not seen. To that seat the game is the same.

The stand-ins lie in a fixed order in a masked record, so two games that the seat can't tell apart give the same one.
To play on from a seat's knowledge, they are dealt at random. They also fill the gaps of an open record.

Missions need care, since one that is put back may come round again. Every place that the pile ever has is numbered:
first those of the deal, then one for each card put back. A choice takes two places, and fills a new one. What the seat
has seen names some places; each such card is traced back to a place of the deal, and stand-ins fill the rest.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from engine.actions import KEEP_UNKNOWN, NAMINGS, Keep, OfferMissions
from engine.events import CityTurnedUp, MissionsDrawn
from engine.formats.record import HUMAN, Record, version_for
from engine.game import Game
from engine.setup import shuffled

_NOTES_OF_A_TABLE = ("setting_up", "pending", "correction", "carried_out")


@dataclass
class _Choice:
    """A choice between drawn missions."""

    places: range
    index: int | None = None
    """The index of its action, once it is made."""
    kept: str | None = None
    """The mission that was kept, if the seat knows it."""
    put_back: int | None = None
    """The place that the other mission went to."""


def masked(game: Game, seat: int | None) -> Record:
    """Returns the record as a seat, or an onlooker, may have it, and marks it so. A finished game has no secrets.

    Raises `ValueError` for an open game, which is played at one table and never sent to another.
    """
    if game.is_open:
        raise ValueError("a game with an open deal can't be masked")
    if game.to_move is None:
        return game.record()
    return _with_stand_ins(game, seat, None).model_copy(update={"masked": True, "masked_seat": seat})


def redealt(game: Game, seat: int | None, rng: Random) -> Record:
    """Returns a game of its own, in which all that the seat has seen happened and the other cards are random."""
    if game.is_open:
        game = Game(as_dealt(game, rng))
    record = game.record() if game.to_move is None else _with_stand_ins(game, seat, rng)
    return record.model_copy(update={"masked": None, "masked_seat": None})


def as_dealt(game: Game, rng: Random, count: int | None = None) -> Record:
    """Returns an open game, or its first so many actions, as an ordinary one with random cards for the unknown ones.

    Every named card stays, unless no deal allows it: a mission that two seats hold, or one that came round too soon.
    """
    record, board = game.record(), game.edition.board
    turned_up = [event.city for move in game.moves for event in move.events if isinstance(event, CityTurnedUp)]
    deck = [board.cities[city] for city in (*turned_up, *shuffled(game.view(None).unseen_cities(), rng))]
    missions, kept = _dealt_missions(game, rng)
    deal = record.deal.model_copy(update={"cities": [*record.deal.cities, *deck], "missions": missions, "open": None})
    actions = [
        str(Keep(kept.pop(0)) if isinstance(move.action, Keep) else move.action)
        for move in game.moves[:count]
        if not isinstance(move.action, NAMINGS)
    ]
    dealt = {"deal": deal, "actions": actions, "version": version_for(record.rules, deal)}
    return record.model_copy(update=dealt | dict.fromkeys(_NOTES_OF_A_TABLE))


def _dealt_missions(game: Game, rng: Random) -> tuple[list[str], list[str]]:
    """Returns a pile that gives an open game's missions, and the one that each of its choices keeps.

    The places of the deal go round as their cards would. Each gets the name under which it is kept, or else offered.
    """
    ids = list(game.edition.board.mission_index)
    pile, kept = deque(range(len(ids))), list[int]()
    offered, of_people, of_computers = dict[int, str](), dict[int, str](), dict[int, str]()
    for seat, offer, mission in _open_choices(game):
        drawn = [pile.popleft() for _ in range(min(2, len(pile)))]
        if offer and (offered.get(drawn[0]) == offer[-1] or offered.get(drawn[-1]) == offer[0]):
            offer = offer[::-1]
        offered |= zip(drawn, offer, strict=False)
        if mission is not None:
            place = max(drawn, key=lambda place: (offered.get(place) == mission, place not in offered))
            kept.append(place)
            (of_people if game.players[seat].control == HUMAN else of_computers)[place] = mission
        elif not offer:
            kept.append(min(drawn, key=offered.__contains__))
        pile.extend(place for place in drawn if place not in kept)
    held: dict[int, str] = {}
    for place, mission in (*of_people.items(), *of_computers.items(), *reversed(offered.items())):
        if place not in held and mission not in held.values():
            held[place] = mission
    unknown = iter(rng.sample(rest := [one for one in ids if one not in held.values()], len(rest)))
    missions = [held.get(place) or next(unknown) for place in range(len(ids))]
    return missions, [missions[place] for place in kept]


def _open_choices(game: Game) -> Iterator[tuple[int, tuple[str, ...], str | None]]:
    """Yields each choice's seat, offer and kept mission, as far as they are known. The last may not be made yet."""
    offer: tuple[str, ...] = ()
    for index, move in enumerate(game.moves, 1):
        if isinstance(move.action, OfferMissions):
            offer = move.action.missions
        elif move.action == KEEP_UNKNOWN:
            after = game.view(move.seat, index)
            shown = len(after.missions) == after.mission_counts[move.seat]
            yield move.seat, (), after.board.missions[after.missions[-1]].id if shown else None
        elif isinstance(move.action, Keep):
            yield move.seat, offer, move.action.mission
            offer = ()
    if offer:
        yield game.moves[-1].seat, offer, None


def _with_stand_ins(game: Game, seat: int | None, rng: Random | None) -> Record:
    """Replaces the cards that the seat has not seen: at random, or without `rng` in alphabetical order."""

    def ordered(cards: Sequence[str]) -> Sequence[str]:
        return cards if rng is None else rng.sample(cards, len(cards))

    record = game.record()
    choices, known = _sightings(game, record.deal.missions, seat)
    _trace_back(choices, known, len(record.deal.missions))
    unseen = iter(ordered(sorted(set(record.deal.missions) - set(known.values()))))
    pile = [known.get(place) or next(unseen) for place in range(len(record.deal.missions))]
    missions, actions = pile.copy(), record.actions.copy()
    for choice in choices:
        if choice.index is not None:
            drawn = [pile[place] for place in choice.places]
            returned = None if choice.put_back is None else known.get(choice.put_back)
            kept = choice.kept or next(card for card in ordered(drawn) if card != returned)
            actions[choice.index] = str(Keep(kept))
            pile += [card for card in drawn if card != kept]
    shown = len(record.deal.cities) - game.view(None).deck_size
    cities = [*record.deal.cities[:shown], *ordered(sorted(record.deal.cities[shown:]))]
    deal = record.deal.model_copy(update={"cities": cities, "missions": missions, "number": None})
    return record.model_copy(update={"deal": deal, "actions": actions})


def _sightings(game: Game, dealt: list[str], seat: int | None) -> tuple[list[_Choice], dict[int, str]]:
    """Returns the choices in their order, and each place whose card the seat saw or can deduce."""
    pile, public = dealt.copy(), game.view(None).missions_public
    choices = [_Choice(range(2 * each, 2 * each + 2)) for each in range(len(game.players))]
    seen = set() if seat is None else set(choices[seat].places)
    made = 0
    for index, move in enumerate(game.moves):
        if isinstance(move.action, Keep):
            choice, made = choices[made], made + 1
            choice.index = index
            choice.kept = move.action.mission if public or move.seat == seat else None
            if len(choice.places) > 1:
                choice.put_back = len(pile)
                seen |= {len(pile)} if move.seat == seat else set()
                pile += [pile[place] for place in choice.places if pile[place] != move.action.mission]
        for event in move.events:
            if isinstance(event, MissionsDrawn):
                top = choices[-1].places.stop
                choices.append(_Choice(range(top, top + event.count)))
                seen |= set(choices[-1].places) if event.seat == seat else set()
    # A card that is seen twice can have gone only one way in between.
    first = {pile[place]: place for place in sorted(seen, reverse=True)}
    last = {pile[place]: place for place in sorted(seen)} | {one.kept: len(pile) for one in choices if one.kept}
    return choices, {
        place: card for place, card in enumerate(pile) if card in first and first[card] <= place <= last[card]
    }


def _trace_back(choices: list[_Choice], known: dict[int, str], dealt: int) -> None:
    """Names the places that each card came through before it was first seen: the earliest that it could have."""
    free = set(range(dealt)) - known.keys()
    """The places that could hold a card which nobody has accounted for."""
    for choice in choices:
        claimed = choice.kept is not None and choice.kept not in map(known.get, choice.places)
        if choice.put_back is not None and choice.put_back not in known:
            free |= {choice.put_back} if sum(place in free for place in choice.places) > claimed else set()
    for choice in reversed(choices):
        for card in (choice.kept, None if choice.put_back is None else known.get(choice.put_back)):
            if card is not None and card not in map(known.get, choice.places):
                known[next(place for place in choice.places if place in free and place not in known)] = card
