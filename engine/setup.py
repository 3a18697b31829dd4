"""Where states come from: a deal, or a view with its unknown cards guessed."""

from dataclasses import dataclass
from random import Random, SystemRandom

from engine.board import Board
from engine.pieces import DISPLAY_SIZE, HIDDEN, MAX_PLAYERS, MIN_PLAYERS
from engine.position import KEEP
from engine.state import State
from engine.view import View


@dataclass(frozen=True, slots=True)
class Shuffle:
    """A deal as indices into the board. Decks are top first."""

    tiles: tuple[int, ...]
    tracks: tuple[int, ...]
    cities: tuple[int, ...]
    missions: tuple[int, ...]


def shuffled(items: list[int], rng: Random) -> tuple[int, ...]:
    """Returns the items shuffled by `Random.random` alone, whose numbers Python keeps, so a deal's number lasts."""
    draw = rng.random
    return tuple(sorted(items, key=lambda _: draw()))


def shuffle(board: Board, number: int | None) -> Shuffle:
    """Returns the deal with this number. Without one it comes from the system's randomness, and can't be guessed."""
    rng = SystemRandom() if number is None else Random(number)
    return Shuffle(
        shuffled(list(range(len(board.tiles))), rng)[: len(board.cities)],
        shuffled(list(range(len(board.tracks))), rng)[:3],
        shuffled(list(range(len(board.cities))), rng),
        shuffled(list(range(len(board.missions))), rng),
    )


def set_up(board: Board, seats: int, deal: Shuffle) -> State:
    """Returns the state at the first choice of a mission."""
    if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
        raise ValueError(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {seats}")
    state = State()
    state.board = board
    state.tiles = tuple([board.tiles[tile] for tile in deal.tiles])
    state.tracks = tuple([board.tracks[track] for track in deal.tracks])
    state.seats = seats
    state.phase = KEEP
    state.mover = state.round = state.turn = state.place = state.bonus_due = state.moving = 0
    state.order = tuple(range(seats))
    state.steps_due = (0, 0, 0)

    count = len(board.cities)
    state.levels = [1] * count
    state.cubes = [0] * count
    state.supply = [0] * count
    state.wanted = [0] * 4
    state.stocked = state.finished = 0
    for city in range(count):
        state.stock(city)

    homes = deal.cities[DISPLAY_SIZE : DISPLAY_SIZE + seats]
    state.display = deal.cities[:DISPLAY_SIZE]
    state.deck = deal.cities[DISPLAY_SIZE + seats :]
    state.deck_size = len(state.deck)
    state.city_cards = [(city,) for city in homes]
    state.posts = [(city,) for city in homes]
    state.present = [1 << city for city in homes]
    state.hands = [(1, 1, 1)] * seats
    state.markers = [(0, 0, 0)] * seats
    state.lanes = [(0, 0, 0)] * seats
    state.track_points = [0] * seats
    state.delivered = [()] * seats
    state.upgrades = [0] * seats
    state.choices = ()

    state.missions = ((),) * seats
    state.mission_counts = (0,) * seats
    state.offers = tuple([deal.missions[2 * seat : 2 * seat + 2] for seat in range(seats)])
    state.pile = deal.missions[2 * seats :]
    state.known_piles = ((HIDDEN,) * len(state.pile),) * seats
    return state


def imagine(view: View, rng: Random) -> State:
    """Returns a state that this view could be a view of, with the unknown cards dealt at random."""
    state = State()
    state.copy_from(view)
    state.deck = shuffled(view.unseen_cities(), rng)

    known = set(view.missions + view.offer + view.pile).union(*view.revealed)
    unknown = iter(shuffled([mission for mission in range(len(view.board.missions)) if mission not in known], rng))
    state.pile = tuple([next(unknown) if mission == HIDDEN else mission for mission in view.pile])
    state.missions = view.revealed or tuple(
        view.missions if seat == view.seat else tuple([next(unknown) for _ in range(held)])
        for seat, held in enumerate(view.mission_counts)
    )
    # What is left is in the hands of those who are choosing. In an open record, that may be the view's own seat.
    drawn = list(unknown)
    offers = []
    for seat in range(view.seats):
        choosing = view.phase is KEEP and (seat == view.mover or (view.round == 0 and seat > view.mover))
        if choosing and (seat != view.seat or not view.offer):
            offers.append(tuple(drawn[:2]))
            del drawn[:2]
        else:
            offers.append(view.offer if seat == view.seat else ())
    state.offers = tuple(offers)
    unseen = (HIDDEN,) * len(view.pile)
    state.known_piles = tuple([view.pile if seat == view.seat else unseen for seat in range(view.seats)])
    return state
