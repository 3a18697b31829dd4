"""New games of the campaign and of the daily deal. They are casual."""

from collections.abc import Sequence

from ai.bots.styles.style import PlayStyle
from desktop.dialogs.seat_row import colour_names
from desktop.modes.challenges.daily import DailyDeal
from desktop.storage.bundled import bundled_edition
from desktop.storage.profiles import Profile
from desktop.ui.titles import one_line
from desktop.wording.rivals import rival_words
from engine import Game, Player
from engine.formats.record import HUMAN
from engine.scenarios.challenges import Challenge, SeatPlan


def challenge_game(challenge: Challenge, profile: Profile) -> Game:
    game = challenge.game(bundled_edition(challenge.edition), _players(challenge.seats, profile))
    game.set_notes(rated=False, challenge=challenge.id)
    return game


def daily_game(deal: DailyDeal, profile: Profile) -> Game:
    game = Game.new(bundled_edition(deal.edition), _players(deal.seats, profile), deal.deal)
    game.set_notes(rated=False, daily=deal.day.isoformat())
    return game


def _players(seats: Sequence[SeatPlan], profile: Profile) -> list[Player]:
    """Returns the players of these seats. The person has the first colour."""
    colours, players = list(colour_names().items()), []
    own = colours.pop(0)
    for seat in seats:
        if seat.control == HUMAN:
            name = one_line(profile.name) or own[1]
            players.append(Player(name=name, control=HUMAN, colour=own[0], profile=profile.id))
        else:
            colour, name = colours.pop(0)
            name = rival_words(PlayStyle(seat.style)).name if seat.style else name
            players.append(Player(name=name, control=seat.control, colour=colour, style=seat.style))
    return players
