"""Translation, the direction of the layout, and the wording of what the core reports."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtWidgets import QApplication

from kpx_core.base.assets import asset
from kpx_core.errors import KpxError, Message
from kpx_core.text.direction import is_right_to_left

CONTEXT = "KPX"
LANGUAGES = {"en": "English", "ar": "العربية"}

_installed: list[QTranslator] = []


def tr(text: str, n: int = -1) -> str:
    """Translate a whole sentence. With `n`, ``%n`` is the number, and ``(s)`` an English plural ending."""
    translated = QCoreApplication.translate(CONTEXT, text, None, n)
    if n > 999:
        translated = translated.replace(str(n), f"{n:,}")
    return translated if n < 0 else translated.replace("(s)", "" if n == 1 else "s")


def word(message: Message) -> str:
    return tr(message.value)


def say(error: KpxError) -> str:
    return word(error.cause).format(
        **{name: isolated(value) if isinstance(value, str) else value for name, value in error.fields.items()}
    )


def isolated(text: str) -> str:
    """Keeps a name or phrase in its own direction, whatever stands around it."""
    return ("\u2067" if is_right_to_left(text) else "\u2066") + text + "\u2069"


def listed(parts: Iterable[str]) -> str:
    """Short facts on one line, in the order of the interface."""
    return ("\u200f" if QApplication.isRightToLeft() else "\u200e") + "  ·  ".join(map(isolated, parts))


def language_name(code: str) -> str:
    locale = QLocale(code)
    if locale.language() == QLocale.Language.C:
        return tr("Unknown language")
    return LANGUAGES.get(code) or locale.nativeLanguageName()


def install_language(code: str) -> bool:
    """An empty code follows the system. Says whether the interface is now Arabic."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    arabic = (code or QLocale.system().uiLanguages()[0])[:2] == "ar"
    if arabic:
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        for name, folder in (("qtbase_ar", qt_folder), ("kpx_ar", str(asset("i18n")))):
            translator = QTranslator()
            translator.load(name, folder)
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    # Scores and charts use Western digits, so spin boxes do too.
    QLocale.setDefault(QLocale("en"))
    QApplication.setLayoutDirection(direction(arabic))
    return arabic


def direction(right_to_left: bool) -> Qt.LayoutDirection:
    return Qt.LayoutDirection.RightToLeft if right_to_left else Qt.LayoutDirection.LeftToRight
