"""What the set-up's slots, pieces and questions are called."""

from desktop.ui import language
from desktop.ui.titles import title
from desktop.wording.names import Names, good_name, plain, space_name, track_name
from engine import Edition, Player
from engine.companion.layout import Asked, Component, Slot, SlotQuestion
from engine.pieces import DISPLAY_SIZE, KINDS, Face

tr = language.translator("SetUp")
_SPACES_TOLD = 5


class SetUpWords:
    def __init__(self, edition: Edition, players: list[Player]) -> None:
        self.names = Names(edition, players)
        self._edition = edition

    def slot(self, slot: Slot) -> str:
        if slot.component is Component.TILE:
            return self.names.city(slot.number)
        if slot.component is Component.TRACK:
            return track_name(KINDS[slot.number])
        if slot.number < DISPLAY_SIZE:
            return tr("Display, card {number}").format(number=slot.number + 1)
        return self.names.players[slot.number - DISPLAY_SIZE]

    def piece(self, component: Component, piece: int) -> str:
        if component is Component.TILE:
            front, back = map(face_words, self._edition.board.tiles[piece])
            return tr("{front}; on the back {back}").format(front=front, back=back)
        if component is Component.TRACK:
            return plain(title(self._edition, "track", self._edition.tracks[piece].id, language.current()))
        return self.names.city(piece)

    def content(self, slot: Slot, piece: int | None) -> str:
        what = tr("not entered yet") if piece is None else self.piece(slot.component, piece)
        return f"{self.slot(slot)}: {what}"

    def track_start(self, track: int) -> str:
        spaces = self._edition.board.tracks[track].lanes[0][:_SPACES_TOLD]
        return tr("Its upper lane begins: {spaces}").format(spaces=", ".join(map(space_name, spaces)))

    def question(self, question: SlotQuestion, *, again: bool) -> tuple[str, str]:
        """Returns a heading and a line of advice. A slot that is filled already is asked for `again`."""
        slot, swap = question.slot, tr("If the right one is entered elsewhere, the two change places.")
        if question.asked is Asked.BACK:
            heading, advice = tr("{name}: what is on the back?"), tr("Several tiles have this front. Turn it over.")
        elif question.asked is Asked.HOLDER:
            heading = tr("{name}: swap with which city?")
            advice = tr("Every such tile is entered already. Pick the city that does not have it.")
        elif slot.component is Component.TILE:
            heading = tr("{name}: which tile lies there?")
            advice = swap if again else tr("Click it or press its letter. To correct a city, click it on the map.")
        elif slot.component is Component.TRACK:
            heading = tr("{name}: which one is it?")
            advice = swap if again else tr("Pick it by its first spaces.")
        else:
            heading = tr("{name}: which city?") if slot.number < DISPLAY_SIZE else tr("{name}: which city card?")
            advice = swap if again else tr("Click it here or on the map, or type its first letters.")
        return heading.format(name=self.slot(slot)), advice


def face_words(face: Face) -> str:
    first, second = map(good_name, face.demands)
    text = tr("{good} × {cubes}, wants {first} and {second}")
    return text.format(good=good_name(face.supply), cubes=face.cubes, first=first, second=second)
