"""What is said when Qt cannot start."""

from pathlib import Path

import pytest

from kpx_gui.launch import obstacle


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch: pytest.MonkeyPatch) -> None:
    for name in ("QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"):
        monkeypatch.delenv(name, raising=False)


def test_no_screen(tmp_path: Path) -> None:
    assert "no screen" in (obstacle(tmp_path) or "")


@pytest.mark.parametrize(
    ("name", "value"), [("DISPLAY", ":0"), ("WAYLAND_DISPLAY", "wayland-0"), ("QT_QPA_PLATFORM", "offscreen")]
)
def test_nothing_in_the_way(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, name: str, value: str) -> None:
    monkeypatch.setenv(name, value)
    assert obstacle(tmp_path) is None


def test_a_missing_library_is_named_with_what_to_install(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    def load(_path: str) -> None:
        raise OSError("libxcb-cursor.so.0: cannot open shared object file: No such file or directory")

    (tmp_path / "plugins/platforms").mkdir(parents=True)
    (tmp_path / "plugins/platforms/libqxcb.so").touch()
    monkeypatch.setattr("ctypes.CDLL", load)
    message = obstacle(tmp_path) or ""
    assert "missing: libxcb-cursor.so.0\n" in message
    assert "apt install" in message
