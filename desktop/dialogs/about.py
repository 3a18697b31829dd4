"""What the game is, and whom it owes."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QTextBrowser, QWidget

from desktop.dialogs.licences import notices
from desktop.ui import theme
from desktop.ui.language import translator
from desktop.ui.widgets import FramedDialog, Picture, paragraph
from desktop.version import installed_version

tr = translator("AboutDialog")


def unofficial_notice() -> str:
    return tr(
        "Transport Empire is an unofficial adaptation with its own maps and values. It follows the board game "
        "Cargo Empire by Alexander Bogdanovsky and Pini Shekhter, and is neither made nor endorsed by its "
        "designers or publishers."
    )


class AboutDialog(FramedDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", width=620)
        self.set_heading(self.tr("Transport Empire"))
        number = installed_version()
        release = number and self.tr("Version {number}").format(number=number)
        if self.room.height() > 400:
            self.body.addWidget(Picture("icon", 0, 96 if self.room.height() > 540 else 64))
        thanks = (
            self.tr("The code, the art and the sounds are free, under the MIT licence."),
            self.tr("Coasts, rivers and lakes: Natural Earth (public domain)."),
            self.tr("Typeface: Old Standard by Alexey Kryukov (SIL Open Font License)."),
            self.tr("Built with Qt for Python (LGPL 3), OR-Tools, NumPy, pydantic and miniaudio."),
        )
        for line in (
            paragraph(release, 15, role="soft"),
            paragraph(unofficial_notice(), 18),
            paragraph("\n".join(thanks), 15, role="soft"),
        ):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(line)
        self.add_button(self.tr("Licences"), lambda: LicencesDialog(self).open())
        self.add_button(self.tr("Close"), self.accept, primary=True).setFocus()


class LicencesDialog(FramedDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", width=920)
        self.set_heading(self.tr("Licences"))
        texts = notices()
        terms = self.tr(
            "The game uses Qt and Qt for Python under the GNU LGPL 3. They are separate libraries, which you may "
            "replace; their source code is at download.qt.io. Each notice is shown in its original wording."
        )
        self.body.addWidget(paragraph(terms, 15, role="soft"))
        self.titles = QListWidget()
        self.titles.setAccessibleName(self.tr("Parts of the game"))
        self.titles.setFixedWidth(210 if self.room.width() > 800 else 160)
        self.let_shrink(self.titles, usual=310, least=110)
        self.titles.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.titles.ensurePolished()  # Or the rows are spaced without their padding.
        self.titles.addItems(list(texts))
        self.page = QTextBrowser()
        self.page.setAccessibleName(self.tr("Licence"))
        self.page.setFont(theme.font(15))
        self.let_shrink(self.page, usual=310, least=110)
        self.titles.currentTextChanged.connect(lambda title: self.page.setPlainText(texts.get(title, "")))
        self.titles.setCurrentRow(0)
        row = QHBoxLayout()
        row.addWidget(self.titles)
        row.addWidget(self.page, 1)
        self.body.addLayout(row, 1)
        self.add_button(self.tr("Close"), self.accept, primary=True)
