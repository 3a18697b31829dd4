"""The command `join` takes a guest's seat for a bot."""

from argparse import Namespace
from contextlib import nullcontext, suppress
from pathlib import Path

from ai.arena import ArenaError
from ai.arena.entrants import describe, is_custom, maker, output_to_stderr
from desktop.cli.sitting import Sitting, check_out, key_folder, print_result, record_keeper
from desktop.cli.terminal import BadInputError, as_bad_input, plain
from desktop.online.guest import GuestLink
from desktop.online.invitation import Invitation, InvitationError
from desktop.online.keys import GuestKeys, KeyFolder
from desktop.online.link import TableStatus
from desktop.online.messages import LONGEST_NAME
from desktop.storage.files import home
from desktop.storage.seating import people_in
from engine import Action, BadFileError, Game, UnreadableActionError, View, load_record, parse_action

_PARTING_SECONDS = 3


def run(given: Namespace) -> int:
    with as_bad_input(InvitationError):
        invitation = Invitation.read(given.invitation)
    check_out(given.out, given.resume)
    folder, out = key_folder(given.out), "" if given.out is None else str(given.out.resolve())
    earlier = folder.seats_at(invitation)
    if given.resume and not earlier:  # Release 0.2.0 kept them in the player's folder.
        earlier = [keys for keys in KeyFolder(home()).seats_at(invitation) if keys.out == out]
    if given.resume and (game := _finished(given.out)):
        for keys in earlier:
            folder.delete(keys)
        print_result(game, given.json)
        return 0
    if given.resume and not earlier:
        raise BadInputError("there is no earlier seat to resume; give the same --out as then, or leave --resume out")
    if out and earlier and not given.resume:
        raise BadInputError(f"{plain(str(given.out))}: a seat at this table is kept for this file; add --resume")
    if given.resume and len(earlier) > 1:
        raise BadInputError("several seats at this table were taken from here without --out, so none can be resumed")
    name = (given.name or given.bot.rpartition(":")[2]).encode(errors="replace").decode()[:LONGEST_NAME]
    keys = GuestKeys(invitation=invitation, name=name, out=out)
    if given.resume:
        keys = earlier[0].model_copy(update={"invitation": invitation, "name": name if given.name else earlier[0].name})
    bot, sitting = _SeatedBot(given.bot, given.seed), Sitting()
    link = GuestLink(keys, folder, record_keeper(given.out), sitting.hear)
    try:
        link.start()
        end = sitting.play(link, bot.decide)
        link.wait(_PARTING_SECONDS)
    finally:
        link.close()
    print_result(end.game, given.json, seat=end.seats[0])
    return 0


def _finished(out: Path | None) -> Game | None:
    """Returns the kept game if it is finished. Then there is nothing to come back for, and the host may be gone."""
    with suppress(BadFileError):
        if out is not None and out.is_file() and (game := Game(load_record(out))).to_move is None:
            return game
    return None


class _SeatedBot:
    """The bot that plays the seat. If it fails, the command ends, and the seat waits for --resume."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        self._quietly = output_to_stderr if is_custom(name) else nullcontext
        try:
            with self._quietly():
                self._bot = maker(name)(seed)
        except ArenaError as error:
            raise BadInputError(str(error)) from error
        except (Exception, SystemExit) as error:
            raise self._failure(f"failed with {describe(error)}") from error

    def decide(self, status: TableStatus) -> Action | None:
        game, (seat,) = status.game, status.seats
        if game.to_move != seat or seat not in people_in(game):
            return None
        try:
            with self._quietly():
                answer = str(self._bot.decide(game.view(seat)))
        except (Exception, SystemExit) as error:
            raise self._failure(f"failed with {describe(error)}") from error
        return self._legal(answer, game.view(seat))

    def _legal(self, answer: str, view: View) -> Action:
        try:
            action = parse_action(answer)
        except UnreadableActionError as error:
            raise self._failure(f"answered {answer[:100]!r}: {error}") from error
        if (refusal := view.refusal(action)) is not None:
            raise self._failure(f"played the illegal action {answer[:100]!r}: {refusal}")
        return action

    def _failure(self, what: str) -> BadInputError:
        return BadInputError(f"the bot {self._name!r} {what}")
