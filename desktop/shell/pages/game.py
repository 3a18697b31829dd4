"""A game that is played, and saved after every action."""

from collections.abc import Mapping
from functools import partial

from desktop.dialogs.owners import ask_whose_game
from desktop.dialogs.players import PlayersDialog
from desktop.game.cost_question import take_help
from desktop.game.screen import GameScreen
from desktop.modes.summaries import SummaryReader
from desktop.session.controller import GameMode
from desktop.session.own_game import OwnGame
from desktop.shell.navigation import Call, Navigator
from desktop.shell.onward import Advisor
from desktop.shell.pages.playing import KeptGamePage
from desktop.shell.player_files import PlayerFiles
from desktop.storage.aids import Aid
from desktop.storage.profiles import Profile
from desktop.storage.rated import at_stake, make_casual
from desktop.storage.seating import claim, may_be_claimed
from desktop.storage.summary import GameSummary
from desktop.ui import language
from desktop.ui.titles import edition_title, one_line
from desktop.ui.widgets import ask
from engine import Game, Record

tr = language.translator("Window")


class GamePage(KeptGamePage):
    def __init__(
        self, navigator: Navigator, screen: GameScreen, files: PlayerFiles, game: Game, advisor: Advisor | None = None
    ) -> None:
        """Without an advisor, the game's end offers no particular game to follow it."""
        super().__init__(navigator, screen, files)
        self.game = game
        self.mode: GameMode = OwnGame()
        self._advisor = advisor
        self._at_stake, self._over = at_stake(game), game.to_move is None

    def enter(self) -> None:
        super().enter()
        self.listen(self.screen.controller.changed, self.rescue)
        self.listen(self.screen.input.again_requested, lambda: self.navigator.commanded.emit("again"))
        self.listen(self.screen.input.players_requested, self.show_players)
        self.listen(self.screen.controller.changed, self._follow_game)
        self._reader = SummaryReader(self.files.games, self.navigator)
        if (advisor := self._advisor) is not None:
            self.listen(self._reader.done, partial(self._lead_on, advisor))
            for signal in (advisor.changed, self.navigator.changed, self.screen.retranslated):
                self.listen(signal, self._read_results)
        self.screen.open(self.game, self.mode)

    def leave(self) -> None:
        super().leave()
        self._reader.deleteLater()

    def _read_results(self) -> None:
        if self.game.to_move is None:
            self._reader.read(self.files.games.files())

    def _lead_on(self, advisor: Advisor, saved: list[GameSummary]) -> None:
        if self.game.to_move is None:
            self.screen.playback.ending.lead_on(advisor.onward(self.game, saved))

    def recover(self) -> None:
        self.screen.open(self.game, self.mode)
        self.navigator.changed.emit()

    def commands(self) -> Mapping[str, Call]:
        offered: dict[str, Call] = {
            "again": self._ask_to_play_again,
            "save": lambda: self.files.save(self.record_to_save()),
            "save_as": lambda: self.files.save_as(self.record_to_save()),
            "review": self.screen.input.ask_review,
        }
        if self.game.to_move is not None:
            offered["players"] = self.show_players
        if self._at_stake:
            offered["resign"] = self._ask_to_resign
        if may_be_claimed(self.game):
            offered["claim"] = partial(
                ask_whose_game, self.navigator.window(), self.game, self.files.profiles, self._claim
            )
        return offered

    def record_to_save(self) -> Record:
        return self.game.record()

    def title(self) -> list[str]:
        """Returns the title. The deal's number gives away every card, so it waits for the end unless it was typed."""
        file, record = self.files.file, self.game.record()
        number = record.deal.number if self.game.to_move is None or record.deal_typed else None
        deal = tr("Deal {number}").format(number=number)
        edition = edition_title(self.game.edition, language.current())[:40]
        return ([file.name] if file else []) + [edition] + ([] if number is None else [deal])

    def players_dialog(self) -> PlayersDialog:
        return PlayersDialog(self.navigator.window(), self.screen.controller)

    def show_players(self) -> None:
        dialog = self.players_dialog()
        dialog.hand_requested.connect(self._hand_seat)
        dialog.open()

    def _hand_seat(self, seat: int, control: str) -> None:
        take_help(
            self.navigator.window(), self.screen.controller, Aid.SUBSTITUTE, partial(self.mode.hand_seat, seat, control)
        )

    def _follow_game(self) -> None:
        """Asks for the title and the commands again, once the game is over or no longer at stake."""
        if (now := (at_stake(self.game), self.game.to_move is None)) != (self._at_stake, self._over):
            self._at_stake, self._over = now
            self.navigator.changed.emit()

    def _claim(self, profiles: Mapping[int, Profile]) -> None:
        before = [player.profile for player in self.game.players]
        if profiles or any(before):
            claim(self.game, {seat: Profile(id=one.id, name=one_line(one.name)) for seat, one in profiles.items()})
            self.files.amend(self.game.record())
            self.files.store_review(partial(self.files.reviews.follow_profiles, self.game, before))
            self.files.opened.emit(self.game)

    def _ask_to_resign(self) -> None:
        text = tr("It counts as last place for your rating. To go on later instead, just leave: it is saved.")
        heading, offer = tr("Resign this game?"), tr("Resign")
        ask(self.navigator.window(), heading, text, offer, self._resign)

    def _resign(self) -> None:
        self.screen.controller.forfeit()
        self.navigator.commanded.emit("home")

    def _ask_to_play_again(self) -> None:
        if self._at_stake:
            take_help(self.navigator.window(), self.screen.controller, Aid.REPLAY, self._play_again)
            return
        if self.game.to_move is None:
            self._play_again()
            return
        heading = tr("Start this deal again?")
        text = tr("This game is not over. It stays under Recent games, but Continue will lead to the new one.")
        ask(self.navigator.window(), heading, text, tr("Start again"), self._play_again)

    def _play_again(self) -> None:
        again = Game(self.game.record().model_copy(update={"actions": [], "aids": [Aid.REPLAY.value]}))
        again.set_notes(network=None, claimed_from=None, advised=None)
        for seat in range(len(again.players)):
            again.change_player(seat, played_by=None, substituted=None)
        self.files.begin(make_casual(again))
