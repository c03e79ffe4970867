"""An export is whole or absent, and never replaces what it was made from."""

import signal
import tempfile
from contextlib import contextmanager

import pytest

from kpx_core.base.files import FileFault
from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled, KpxError, WrongCall
from kpx_core.export import SUFFIXES, export
from tests.core.export.samples import record, solar, tagged

FILE_SUFFIXES = [suffix for suffix in SUFFIXES.values() if suffix != ".key"]


@pytest.fixture(autouse=True)
def temporary_files_in_view(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


@contextmanager
def disk_full_at(size):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


@pytest.mark.parametrize("suffix", SUFFIXES.values())
def test_cancelling_leaves_nothing(tmp_path, suffix):
    progress = Progress()

    def documents():
        yield from [solar()] * 3
        progress.cancel()
        yield solar()

    with pytest.raises(Cancelled):
        export(documents(), tmp_path / f"a{suffix}", progress=progress)
    assert not list(tmp_path.iterdir())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("suffix", FILE_SUFFIXES)
@pytest.mark.parametrize(("count", "size"), [(200, 5000), (1, 100)])
def test_a_full_disk_keeps_the_earlier_export(tmp_path, suffix, count, size):
    path = tmp_path / f"a{suffix}"
    export([tagged("earlier.txt")], path)
    earlier = path.read_bytes()
    with pytest.raises(KpxError) as caught, disk_full_at(size):
        export([solar()] * count, path)
    assert caught.value.cause is FileFault.CANNOT_WRITE
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == earlier


def test_a_full_disk_leaves_no_folder_of_key_files(tmp_path):
    export([], tmp_path / "none.key")
    with pytest.raises(KpxError, match=r"a\.key"), disk_full_at(10):
        export([tagged("a.txt", "x"), solar()], tmp_path / "a.key")
    assert [path.name for path in tmp_path.iterdir()] == ["none.key"]


@pytest.mark.parametrize("suffix", [".csv", ".key"])
def test_a_missing_folder_is_named(tmp_path, suffix):
    with pytest.raises(KpxError, match="missing"):
        export([solar(), solar()], tmp_path / "missing" / f"a{suffix}")


def test_no_input_is_replaced(tmp_path):
    path = tmp_path / "a.mrc"
    path.write_bytes(record("b1"))
    other_name = tmp_path / "b.mrc"
    other_name.hardlink_to(path)
    for documents, options in [
        ([solar()], {"inputs": [other_name]}),
        ([solar()], {"records": other_name}),
        ([solar(), solar(path=str(other_name))], {}),
    ]:
        with pytest.raises(WrongCall, match=r"one of the inputs|holds catalogue records"):
            export(documents, path, **options)
    assert path.read_bytes() == record("b1")


def test_a_catalogue_is_replaced_neither_by_nothing_nor_by_new_records(tmp_path):
    cases = (("a.csv", b"terms", [], "Nothing"), ("a.mrc", record("b1"), [solar()], "catalogue records"))
    for name, data, documents, message in cases:
        (tmp_path / name).write_bytes(data)
        with pytest.raises(KpxError, match=message):
            export(documents, tmp_path / name)
        assert (tmp_path / name).read_bytes() == data
