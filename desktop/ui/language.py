"""The window's language. Switching it sends every widget a `LanguageChange` event."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from desktop.ui import translation
from desktop.ui.translation import translator as translator
from resources import ROOT

LANGUAGES = {"en": "English", "cs": "Čeština"}
"""Each language's code, and its own name for itself."""
CATALOGUES = ROOT / "translations"
_LOCALES = {"en": "en_GB"}
_T = TypeVar("_T")


def resolve(choice: str | None) -> str:
    """Returns the chosen language if the game has it, or else the first of the system's that the game has."""
    wishes = [choice or "", *(tag[:2] for tag in QLocale.system().uiLanguages())]
    return next((code for code in wishes if code in LANGUAGES), "en")


def current() -> str:
    return resolve(QLocale().name()[:2])


def switch(choice: str | None) -> None:
    """Words the application in a language, or in the system's for anything that is not a key of `LANGUAGES`."""
    app = QCoreApplication.instance()
    assert app is not None
    code = resolve(choice)
    translation.use(QCoreApplication.translate)
    QLocale.setDefault(QLocale(_LOCALES.get(code, code)))
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ((f"qtbase_{code}", qt_folder), (code, str(CATALOGUES))):
        catalogue = QTranslator(app)
        if catalogue.load(f"{name}.qm", folder):
            app.installTranslator(catalogue)


def in_every_language(word: Callable[[], _T]) -> list[_T]:
    """Returns what a function words with its module's `tr` in each language. The window's own stays as it is."""
    worded = []
    try:
        for code in LANGUAGES:
            translation.use(partial(_look_up, _catalogue(code)))
            worded.append(word())
    finally:
        translation.use(QCoreApplication.translate)
    return worded


@cache
def _catalogue(code: str) -> QTranslator:
    catalogue = QTranslator()
    catalogue.load(f"{code}.qm", str(CATALOGUES))
    return catalogue


def _look_up(catalogue: QTranslator, context: str, text: str) -> str:
    return catalogue.translate(context, text) or text
