"""Makes letter shortcuts work under an Arabic keyboard layout, where the same keys type other letters."""

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QWidget

_LATIN = {
    ord(arabic): Qt.Key(ord(latin))
    for arabic, latin in zip("ضصثقفغعهخحشسيبلاتنمئءؤرىة", "QWERTYUIOPASDFGHJKLZXCVNM", strict=True)
}


def is_arabic_letter(event: QKeyEvent) -> bool:
    return event.key() in _LATIN


def trigger_as_latin(window: QWidget, event: QKeyEvent) -> bool:
    """For a key press that nothing took. As a second shortcut it could clash with Qt's own fallback to Latin."""
    if not is_arabic_letter(event):
        return False
    keys = QKeySequence(QKeyCombination(event.modifiers(), _LATIN[event.key()]))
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
