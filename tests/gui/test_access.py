"""The window serves a screen reader, a keyboard and a small screen."""

import re
from collections.abc import Iterator
from functools import partial

import pytest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QMenuBar,
    QSlider,
    QTabBar,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from tests.gui.user import User, click

CONTROLS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QSlider, QTabBar, QTextEdit)
FRAME_AND_TASK_BAR = 80


def check_controls(user: User, window: QWidget) -> None:
    """Parts of a control, such as a table's header or the button that clears a box, are Qt's own affair."""
    controls = [
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, CONTROLS) and each.isVisible() and not isinstance(each.parent(), (*CONTROLS, QMenuBar))
    ]
    assert controls
    assert not [each for each in controls if not each.accessibleName()]
    reached = set()
    for _ in range(2 * len(controls)):
        user.press("Tab")
        reached.add(QApplication.focusWidget())
    assert not [each.accessibleName() for each in controls if each.isEnabled() and each not in reached]


def each_page(tabs: QTabWidget) -> Iterator[None]:
    for place in range(tabs.count()):
        tabs.setCurrentIndex(place)
        if inner := [each for each in tabs.findChildren(QTabWidget) if each.isVisible()]:
            yield from each_page(inner[0])
        else:
            yield


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_page_is_named_reachable_and_fits(user: User, language: str) -> None:
    user.switch_language(language)
    window = user.window
    check_controls(user, window)
    window.sample.trigger()
    user.choose(user.tab.bar.method, "yake")
    user.press("Ctrl+4")
    user.settle()
    click(window.evaluation.run)
    window.categories.check.click()
    user.settle()
    for _ in each_page(window.tabs):
        window.workspace.warned.emit("A message")
        user.settle()
        check_controls(user, window)
        assert window.minimumSizeHint().width() <= 1280
        assert window.minimumSizeHint().height() <= 720 - FRAME_AND_TASK_BAR


def test_every_dialog_is_named_and_reachable(reviewer: User) -> None:
    def look(dialog: QDialog) -> None:
        check_controls(reviewer, dialog)

    for keys in ("Ctrl+V", "Ctrl+E", "Ctrl+,", "Ctrl+K", "Ctrl+Shift+A", "F1"):
        reviewer.answer(partial(reviewer.press, keys), look)


def test_no_two_entries_of_a_menu_share_a_letter(user: User) -> None:
    bar = user.window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        letters = re.findall(r"&(\w)", " ".join(each.text() for each in menu.actions()).lower())
        assert sorted(letters) == sorted(set(letters))
