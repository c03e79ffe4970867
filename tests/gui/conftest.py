"""A window with settings and a data folder of its own."""

import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from pytestqt.qtbot import QtBot

from tests.gui.texts import ARTICLES, write
from tests.gui.user import User


@pytest.fixture(autouse=True)
def no_leftover_threads() -> Iterator[None]:
    before = set(threading.enumerate())
    yield
    assert set(threading.enumerate()) <= before


@pytest.fixture
def user(qtbot: QtBot, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[User]:
    """At the start screen. The test fails on any error that the window would report as a bug."""
    made = User(qtbot, tmp_path, monkeypatch)
    yield made
    made.leave()
    assert not made.bugs


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    return write(tmp_path / "articles", ARTICLES)


@pytest.fixture
def reviewer(user: User, folder: Path) -> User:
    """With three short articles open."""
    user.open(folder)
    return user


@pytest.fixture
def presenter(user: User) -> User:
    """With the sample open."""
    user.window.sample.trigger()
    user.settle()
    return user
