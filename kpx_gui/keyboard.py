"""Makes letter shortcuts work under an Arabic keyboard layout, where the same keys type other letters."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

_LATIN = {
    ord(arabic): Qt.Key(ord(latin))
    for arabic, latin in zip("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "QWERTYUIOPASDFGHJKLZXCVNM", strict=True)
}


def letter_keys(event: QKeyEvent) -> QKeySequence | None:
    """What a letter key is under a Latin layout, with its modifiers. None for any other key."""
    key = Qt.Key(event.key()) if Qt.Key.Key_A <= event.key() <= Qt.Key.Key_Z else _LATIN.get(event.key())
    return QKeySequence(QKeyCombination(event.modifiers(), key)) if key else None


def trigger_as_latin(window: QWidget, event: QKeyEvent) -> bool:
    """For a key press that nothing took. As a second shortcut it could clash with Qt's own fallback to Latin."""
    if event.key() not in _LATIN:
        return False
    keys = letter_keys(event)
    for action in window.findChildren(QAction):
        is_local = action.shortcutContext() == Qt.ShortcutContext.WidgetShortcut
        owner = action.parent()
        in_reach = (
            owner is QApplication.focusWidget() if is_local else not isinstance(owner, QWidget) or owner.isVisible()
        )
        if in_reach and action.isEnabled() and keys in action.shortcuts():
            action.trigger()
            return True
    return False
