"""The questions about whose games and profiles are whose. No result changes hands without one."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QWidget

from desktop.dialogs.seat_row import LONGEST_NAME
from desktop.storage.folder import PlayerFolder
from desktop.storage.profiles import Profile, Profiles
from desktop.storage.seating import names_before_claim
from desktop.ui.language import translator
from desktop.ui.widgets import FramedDialog, label, paragraph
from desktop.wording.names import plain
from engine import Game, Player
from engine.formats.record import HUMAN

tr = translator("Owners")


def profile_name(profile: Profile) -> str:
    return plain(profile.name, LONGEST_NAME) or tr("Player without a name")


def _question(parent: QWidget, heading: str, text: str) -> FramedDialog:
    dialog = FramedDialog(parent, heading, 620)
    dialog.body.addWidget(paragraph(text, 18))
    dialog.setAccessibleDescription(text)
    return dialog


def _ask_choices(
    dialog: FramedDialog,
    choices: Mapping[str, Sequence[str]],
    then: Callable[[list[int]], None],
    chosen: Sequence[int] = (),
) -> None:
    """Opens the dialog with a list for each label, and calls `then` with the place that was chosen in each."""
    form, boxes = QFormLayout(), []
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    dialog.body.addLayout(form)
    for text, options in choices.items():
        boxes.append(box := QComboBox())
        box.addItems(options)
        box.setAccessibleName(text)
        form.addRow(label(text, 17, bold=True), box)
    for box, place in zip(boxes, chosen, strict=False):
        box.setCurrentIndex(place)
    dialog.add_button(tr("Cancel"), dialog.reject)
    dialog.add_button(tr("Confirm"), dialog.accept, primary=True)
    dialog.accepted.connect(lambda: then([box.currentIndex() for box in boxes]))
    dialog.open()


def ask_whose_game(
    parent: QWidget, game: Game, profiles: Profiles, then: Callable[[dict[int, Profile]], object]
) -> None:
    """Asks which profile each person of a game has here, and calls `then` with the profiles by seat."""

    def answer(places: list[int]) -> None:
        then({seats[places.index(place)]: profiles.people[place - 1] for place in places if place})

    seats = [seat for seat, player in enumerate(game.players) if player.control == HUMAN]
    options = [tr("Nobody here"), *map(profile_name, profiles.people)]
    text = tr("The game will count in Progress for the profile that you choose. It is not rated.")
    dialog = _question(parent, tr("Whose game is this?"), text)
    labels = [f"{seat + 1}. {plain(name, LONGEST_NAME)}" for seat, name in enumerate(names_before_claim(game))]
    places = {profile.id: place for place, profile in enumerate(profiles.people, 1)}
    chosen = [places.get(game.players[seat].profile or "", 0) for seat in seats]
    _ask_choices(dialog, {labels[seat]: options for seat in seats}, answer, chosen)


def seat_people(parent: QWidget, folder: PlayerFolder, players: Sequence[Player], then: Callable[[], object]) -> None:
    """Settles whether a new name is that of the nameless profile, and then calls `then`.

    The player is asked if that profile has any results.
    """

    def answer(places: list[int]) -> None:
        if nameless and places[0]:
            nameless.name = new[places[0] - 1]
        then()

    profiles = folder.profiles
    nameless, seated = profiles.named(""), profiles.known(players)
    new = [one.name for one, known in zip(players, seated, strict=True) if one.control == HUMAN and not known]
    new = [name for name in new if name and not profiles.named(name)]
    if nameless is None or nameless in seated or not new:
        then()
    elif not folder.has_results(nameless):
        answer([1])
    else:
        text = tr("Someone has played here without a name. Their rating and stars stay with them.")
        options = [tr("Someone else"), *(plain(name, LONGEST_NAME) for name in new)]
        dialog = _question(parent, tr("Who has played here so far?"), text)
        _ask_choices(dialog, {tr("That was"): options}, answer)


def list_recovered(parent: QWidget, profiles: Profiles, recovered: Sequence[Profile]) -> FramedDialog:
    """Opens the list of the recovered profiles, and removes those that the player unticks."""

    def remove_unticked() -> None:
        for profile, box in zip(recovered, boxes, strict=True):
            if not box.isChecked():
                profiles.remove(profile)

    text = tr(
        "The list of profiles could not be read, so it was made again from your games, with all ratings and stars. "
        "Untick any profile that you had removed on purpose."
    )
    dialog = _question(parent, tr("Your profiles are back"), text)
    boxes = [QCheckBox(profile_name(profile).replace("&", "&&")) for profile in recovered]
    for box in boxes:
        box.setChecked(True)
        dialog.body.addWidget(box)
    dialog.add_button(tr("Confirm"), dialog.accept, primary=True).setFocus()
    dialog.accepted.connect(remove_unticked)
    dialog.open()
    return dialog
