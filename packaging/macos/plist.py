"""What Finder must know about the app."""

from collections.abc import Sequence

from release import AUTHORS, IDENTIFIER, MEDIA_TYPE, TITLE, VERSION
from supported import OLDEST_MACOS, dotted

_GAME_TYPE = f"{IDENTIFIER}.game"


def info(languages: Sequence[str]) -> dict[str, object]:
    """Returns the entries of `Info.plist` that PyInstaller does not write."""
    return {
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(languages),  # Without this, the system's file dialogs stay English.
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": dotted(OLDEST_MACOS),  # An older Mac says so, rather than crashing.
        "NSHumanReadableCopyright": f"© {AUTHORS}",
        "NSLocalNetworkUsageDescription": "To play with friends on this network, when you host or join a game.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": f"{TITLE} saved game",
                "CFBundleTypeIconFile": "icon.icns",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_GAME_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _GAME_TYPE,
                "UTTypeDescription": f"{TITLE} saved game",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {"public.filename-extension": ["tegame"], "public.mime-type": [MEDIA_TYPE]},
            }
        ],
    }
