"""From a hosted game to the messages that one guest may have, and from those to that guest's own game."""

from ai.bots.styles.style import style_of
from desktop.online.hosted import HostedGame, Party
from desktop.online.messages import LONGEST_NAME, NonsenseError, SeatState, TableState, Welcome
from desktop.storage.seating import who_plays
from engine import BadFileError, Game, Player, Record, read_record, write_record
from engine.formats.record import FORMAT, HUMAN, Deal, DealtTracks, version_for
from engine.masking import masked


def opening(game: Game) -> str:
    """Returns a welcome's record. Who plays comes with each state, so the players here are blank."""
    players = [Player(name="", control=HUMAN)] * len(game.players)
    return write_record(masked(Game(_bare(game.record(), players)), None)).decode()


def state_for(table: HostedGame, party: Party, answered: int) -> TableState:
    """Returns what a party may know of the table. The host's own window gets the game as it is."""
    record = table.game.record() if party is None else masked(table.game, party)
    return TableState(
        seats=tuple(_seat_state(table, seat, player) for seat, player in enumerate(record.players)),
        cities=record.deal.cities,
        missions=record.deal.missions,
        actions=record.actions,
        aids=list(table.game.aids),
        hints=table.keys.hints,
        vote=table.vote,
        may_ask_undo=table.may_ask_undo(party),
        answered=answered,
    )


def _seat_state(table: HostedGame, seat: int, player: Player) -> SeatState:
    style = style_of(player)
    return SeatState(
        name=player.name[:LONGEST_NAME].encode(errors="replace").decode(),
        control=player.control,
        played_by=None if who_plays(player) == player.control else who_plays(player),
        substituted=player.substituted,
        colour=player.colour,
        style=style.value if style else None,
        presence=table.presence(seat),
        is_guest=seat in table.keys.guests,
    )


def _bare(record: Record, players: list[Player]) -> Record:
    """Returns the map, the rules and the cards, without any other field that the record has."""
    deal, tracks = record.deal, record.deal.tracks
    dealt = DealtTracks(road=tracks.road, rail=tracks.rail, sea=tracks.sea)
    return Record(
        format=FORMAT,
        version=version_for(record.rules, deal),
        edition=record.edition,
        players=players,
        deal=Deal(tiles=deal.tiles, tracks=dealt, cities=deal.cities, missions=deal.missions),
        actions=[],
        rules=record.rules,
    )


class GuestGame:
    """A guest's copy of the game. It raises `NonsenseError` for all that the engine can't play through."""

    def __init__(self, welcome: Welcome, key_id: str, profile: str | None) -> None:
        try:
            record = read_record(welcome.record.encode())
        except BadFileError as error:
            raise NonsenseError(str(error)) from None
        if welcome.seat >= len(record.players):
            raise NonsenseError("no such seat")
        self.seat, self._profile = welcome.seat, profile
        self._opening = _bare(record, record.players).model_copy(update={"rated": False, "network": key_id})
        self._game = Game(self._opening)

    def follow(self, state: TableState) -> Game:
        record, deal, seats = self._opening, self._opening.deal, len(self._opening.players)
        if sorted(state.cities) != sorted(deal.cities) or sorted(state.missions) != sorted(deal.missions):
            raise NonsenseError("the cards are not those of this map")
        vote = state.vote
        if len(state.seats) != seats or (vote and max((vote.asker, *vote.waiting)) >= seats):
            raise NonsenseError("the seats are not those of this game")
        if vote and vote.to >= len(state.actions):
            raise NonsenseError("there is nothing to undo")
        changes = {
            "players": [self._player(seat, one) for seat, one in enumerate(state.seats)],
            "deal": deal.model_copy(update={"cities": state.cities, "missions": state.missions}),
            "actions": state.actions,
            "aids": state.aids or None,
        }
        try:
            self._game = self._game.continued(record.model_copy(update=changes))
        except BadFileError as error:
            raise NonsenseError(str(error)) from None
        game = self._game.continued(self._game.record())
        if game.to_move is not None:
            game.set_notes(masked=True, masked_seat=self.seat)
        return game

    def _player(self, seat: int, state: SeatState) -> Player:
        told = state.model_dump(include=set(Player.model_fields), exclude_none=True)
        return Player(**told, profile=self._profile if seat == self.seat else None)
