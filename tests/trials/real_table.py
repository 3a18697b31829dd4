"""Enter a whole game for four, one of them the computer, into the real window with the X server's own clicks and keys.

    python -m tests.trials.real_table [--deal 11] [--pictures FOLDER]

It needs xdotool, and an X display of at least 1366x768 with a window manager. A dealt game that the window never sees
stands for the cardboard. Each turn of its people is written down first, and then entered from that list. Three slips
are made and put right, and the window is killed twice: once while an entry does not fit, and once in a computer's turn.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt

from ai import make_bot
from desktop.game.common.intents import Command
from desktop.game.companion.cards import MisfitCard
from desktop.game.companion.instruction_card import InstructionCard
from desktop.game.ending.final_scores import FinalScores
from engine import Game, IllegalActionError, Player, load_edition, load_record, write_record
from engine.actions import NAMINGS, Keep, TurnUp
from engine.companion.corrections import played_entries
from engine.companion.instructions import Handling
from engine.companion.layout import Component, Slot, TableLayout
from engine.position import Phase
from tests.support.examples import ROOT
from tests.support.open_records import Names, at_a_table
from tests.support.real_tables import right_answer
from tests.support.scribe import Scribe
from tests.support.windows import buttons, dialog
from tests.trials.stage import open_window, turn_loop, wait_for

PLAYERS = [
    Player(name=name, control="merchant" if name == "Red" else "human") for name in ("Blue", "Red", "Green", "Yellow")
]
COMPUTER, HINTED, TYPIST = 1, 2, 3
_KEYS = {" ": "space", Qt.Key.Key_Return: "Return", Qt.Key.Key_Right: "Right"}
_OPEN = ("hands", "markers", "lanes", "cubes", "levels", "wanted", "posts", "display", "city_cards", "order", "tiles")


class Evening(Scribe):
    """What must outlive a kill is in `folder`: the cardboard, and which events of the evening are over."""

    def __init__(self, folder, deal, pictures):
        self.folder, self.pictures, self.bot, self.point = folder, pictures, make_bot("instinct"), None
        self.window = open_window(folder / "home", (1366, 768))
        self.window.settings.speed = "normal"
        self.window.apply_settings()
        super().__init__(self.window.game_screen)
        self.mend = None
        """Puts right the slip that has not been noticed yet."""
        if (folder / "past.json").exists():
            self.past, self.table = json.loads((folder / "past.json").read_text()), Game(load_record(folder / "table"))
        else:
            self.past, self.table = {}, Game.new(load_edition("europe-2"), PLAYERS, deal)
        wait_for(self.window.isActiveWindow, "the window")

    def click_at(self, widget, point=None):
        place = widget.mapToGlobal(widget.rect().center() if point is None else point)
        turn_loop(
            450 if self.point and (place - self.point).manhattanLength() < 12 else 0
        )  # Else it is a double click.
        self.point = place
        self._send("mousemove", place.x(), place.y(), "click", "--delay", 0, 1)

    def _send(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True)
        turn_loop(25)
        turn_loop(5)

    def _click(self, spot):
        area = self.screen.locate(spot)
        assert not area.isNull(), spot
        self.click_at(self.screen, area.center())
        self.clicks += 1

    def key(self, key):
        self._send("key", _KEYS.get(key, key))

    def push(self, name, *, opens=False):
        before = dialog()
        self.click_at(buttons(before or self.window)[name])
        wait_for(lambda: not opens or (dialog() not in (None, before) and dialog().isActiveWindow()), name, 10)
        wait_for(lambda: dialog() is not None or self.window.isActiveWindow(), "the window", 10)
        turn_loop(150)

    def note(self, event):
        self.past[event] = len(self.table.moves)
        print(f"after {len(self.table.moves)} actions: {event}", flush=True)
        if self.pictures:
            self.window.screen().grabWindow(0).save(str(self.pictures / f"{len(self.past)}.png"))

    def state(self):
        header = self.game.header
        return [
            self.game.record().actions,
            str((header.deal, header.pending)),
            self.screen.widgets.overlay.accessibleDescription(),
        ]

    def be_killed(self, event):
        self.note(event)
        (self.folder / "table").write_bytes(write_record(self.table.record()))
        (self.folder / "past.json").write_text(json.dumps(self.past))
        (self.folder / "state.json").write_text(json.dumps(self.state()))
        print("kill", flush=True)
        turn_loop(60_000)

    def set_up(self):
        """Enters the table, but for two cities' tiles, which change places."""
        game, _ = at_a_table(self.table, [Names.NOTHING] * 4)
        deal, true = game.header.deal, TableLayout.of(game)
        one, other = self.table.header.deal.cities[-2:]
        slip = deal.model_copy(update={"tiles": deal.tiles | {one: deal.tiles[other], other: deal.tiles[one]}})
        wrong = TableLayout.of(Game.from_deal(game.edition, PLAYERS, slip))
        self.window.settings.players, self.window.settings.edition = PLAYERS, game.edition.id
        self.push("New game", opens=True)
        self.push("At a real table")
        self.push("Set up")
        while (screen := self.window.page.screen).question:
            self.click_at(right_answer(screen, wrong))
        self.push("Start the game")

        def mend():
            self.push("Correct the set-up…", opens=True)
            screen, city = dialog().set_up, game.edition.board.city_index[one]
            self.click_at(screen.map.viewport(), screen.map.mapFromScene(screen.map.cities[city].pos()))
            while screen.question and screen.question.slot == Slot(Component.TILE, city):
                if screen.question.among and (holders := screen._by_city()):
                    place = screen.map.cities[game.edition.board.city_index[other]].pos()
                    assert game.edition.board.city_index[other] in holders
                    self.click_at(screen.map.viewport(), screen.map.mapFromScene(place))
                else:
                    self.click_at(right_answer(screen, true))
            self.push("Use this set-up")

        self.slip("a slip in the set-up", mend)

    def slip(self, event, mend):
        self.note(event)
        self.mend = mend

    def open_corrections(self):
        if isinstance(self.card, MisfitCard):
            self.press(Command.CORRECT)
        else:
            self.press(Command.COMPARE) if self.card else self.push("Compare")
            self.press(Command.CORRECT)
        wait_for(lambda: dialog() and dialog().isActiveWindow(), "the list of entries", 10)
        turn_loop(150)

    def choose(self, index):
        entries = dialog().entries
        entries.scrollToItem(item := entries.item(dialog().row_of(index)))
        self.click_at(entries.viewport(), entries.visualItemRect(item).center())
        self.push("Enter it again")

    def put_right(self):
        assert self.differs()
        mend, self.mend = self.mend, None
        self.open_corrections()
        mend()
        assert not self.game.header.pending

    def differs(self):
        seen, real = self.game.view(None, self._matching_count()), self.table.view(None)
        return [name for name in _OPEN if getattr(seen, name) != getattr(real, name)]

    def _matching_count(self):
        """The number of the window's actions that stand for those on the table."""
        chosen = [index for index, move in enumerate(self.game.moves) if not isinstance(move.action, NAMINGS)]
        return next(iter(chosen[len(self.table.moves) :]), len(self.game.moves))

    def follow_window(self):
        """Plays on the cardboard what the computer has said, and what nobody had a choice about."""
        chosen = [move.action for move in self.game.moves if not isinstance(move.action, NAMINGS)]
        for action in chosen[len(self.table.moves) :]:
            self.table.play(
                self.bot.decide(self.table.view(self.table.to_move)) if isinstance(action, Keep) else action
            )

    def fits(self, actions):
        trial = self.game.continued(self.game.record())
        with suppress(IllegalActionError):
            return [trial.play(action).ends_turn for action in actions] == [False] * (len(actions) - 1) + [True]
        return False

    def take_turn(self):
        table, seat = self.table, self.table.to_move
        before = table.record()
        while not table.play(self.bot.decide(table.view(seat))).ends_turn:
            pass
        entries = played_entries(at_a_table(table, [Names.NOTHING] * 4)[0]).values()
        actions = next(list(one.actions) for one in reversed(entries) if not one.actions[0].startswith("show"))
        print(f"  {PLAYERS[seat].name}: {', '.join(actions)}", flush=True)
        if self.mend and not (self.game.to_move == seat and self.fits(actions)):
            self.table = Game(before)
            self.put_right()
            self.table = table
        self.enter(self.with_slip(actions), typing=seat == TYPIST)

    def with_slip(self, actions):
        start, view, wrong = len(self.game.moves), self.game.view(None), list(actions)
        if self.mend is not None or view.turn > 10:
            return actions
        if view.round == 1 and "a marker moved wrongly" not in self.past and actions[-1].startswith("step"):
            wrong[-1] = "step sea" if actions[-1] != "step sea" else "step road"
            if self.fits(wrong):
                self.slip("a marker moved wrongly", lambda: (self.choose(start), self.enter(actions)))
                return wrong
        cards = [place for place, action in enumerate(actions) if action.startswith("turn-up")]
        if view.round >= 2 and "a wrong card turned up" not in self.past and len(cards) == 1:
            wrong[cards[0]] = f"turn-up {self.table.header.deal.cities[-1]}"
            if self.fits(wrong):
                self.slip("a wrong card turned up", lambda: self.correct_card(actions[cards[0]], wrong[cards[0]]))
                return wrong
        return actions

    def correct_card(self, right, wrong):
        self.choose(self.game.record().actions.index(wrong))
        self.type_name(self.screen.showing.names.city_by_id(right.split()[1]))

    def interrupt(self):
        """Between two turns of people: a hint, and then a correction that is itself wrong."""
        seat, cards = self.table.to_move, self.true_cards()
        if self.table.view(None).phase is not Phase.TURN or self.table.view(None).round < 2 or self.mend:
            return
        if seat == HINTED and "a hint" not in self.past:
            self.press(Command.COACH)
            self.press(Command.REVEAL)
            self.pick(self.missions_of(seat))
            wait_for(lambda: (said := self.screen.showing.coaching) and not said.busy, "the hint")
            self.note("a hint")
            self.screen.input.handle(Command.DISMISS)
        elif "a hint" in self.past and "killed at an entry that does not fit" not in self.past:
            self.open_corrections()
            self.correct_card(cards[-1], cards[0])
            assert isinstance(self.card, MisfitCard)
            self.be_killed("killed at an entry that does not fit")

    def true_cards(self):
        moves = at_a_table(self.table, [Names.NOTHING] * 4)[0].moves
        return [str(move.action) for move in moves if isinstance(move.action, TurnUp)]

    def missions_of(self, seat):
        unnamed = [one for one in self.table.view(seat).missions if one not in self.game.view(seat).missions]
        return [self.table.edition.missions[one].id for one in unnamed]

    def resume(self):
        self.push("Continue")
        assert self.state() == json.loads((self.folder / "state.json").read_text()), "something was lost"
        if isinstance(self.card, MisfitCard):
            self.open_corrections()
            self.correct_card(self.true_cards()[0], self.true_cards()[-1])
            assert not self.game.header.pending

    def play(self):
        self.resume() if self.past else self.set_up()
        while not isinstance(self.card, FinalScores):
            wait_for(lambda: self.card or self.screen.showing.options, "a question")
            view = self.game.view(None)
            if isinstance(self.card, InstructionCard):
                self.follow_instructions(view)
            elif view.phase is Phase.SHOW:
                self.pick(self.missions_of(view.mover))
            elif view.phase is Phase.TURN_UP:
                real = self.table.view(None).display[view.display.index(-1)]
                self.enter([f"turn-up {view.board.cities[real]}"], typing=True)
            elif not view.over:
                self.follow_window()
                assert self.mend or not self.differs(), self.differs()
                self.interrupt()
                self.take_turn()
        self.finish()

    def follow_instructions(self, view):
        paying = any(one.handling is Handling.PAY for one in self.card.instructions)
        if self.mend and paying:
            self.put_right()
        elif paying and view.round == 3 and "killed in the computer's turn" not in self.past:
            self.be_killed("killed in the computer's turn")
        else:
            self.follow_window()
            self.key(" ")

    def finish(self):
        self.follow_window()
        assert self.screen.playback.ending.running, "the scores are counted up"
        self.key(" ")
        self.note("the end")
        (path,) = self.window.files.games.folder.iterdir()
        saved = Game(load_record(path))
        assert saved.to_move is None and saved.record().actions == self.game.record().actions and not self.differs()
        for seat, (counted, real) in enumerate(zip(saved.scores(), self.table.scores(), strict=True)):
            sources = 3 if seat == COMPUTER else 4  # Its missions are the program's, and not the cardboard's.
            assert astuple(counted)[:sources] == astuple(real)[:sources]
        assert len(self.past) == 7, self.past
        self.press(Command.REVIEW)
        wait_for(lambda: type(self.window.page).__name__ == "ReviewPage", "the review", 10)
        turn_loop(4000)
        self.note("the review")
        print(f"{len(saved.moves)} actions in one file; scores {[score.total for score in saved.scores()]}", flush=True)
        self.window.end_unasked()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deal", type=int, default=11)
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of the display at each event")
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.play:
        Evening(given.play, given.deal, given.pictures).play()
        return
    with TemporaryDirectory() as folder:
        command, killed = [sys.executable, "-m", "tests.trials.real_table", *sys.argv[1:], "--play", folder], True
        while killed:
            killed = False
            environment = os.environ | {"QT_QPA_PLATFORM": "xcb"}
            with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as window:
                for line in window.stdout:
                    if killed := line == "kill\n":
                        window.kill()
                        break
                    print(line, end="")
            assert killed or not window.returncode, "the window failed"
    print("Nothing was lost.")


if __name__ == "__main__":
    main()
