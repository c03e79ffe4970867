import pytest

from kpx_core.errors import WrongCall
from kpx_core.export import export
from tests.core.export.samples import solar, tagged


def contents(folder):
    return {path.name: path.read_text("utf-8").strip() for path in folder.iterdir()}


def test_one_document_gives_one_file(tmp_path):
    export([solar()], tmp_path / "a.key")
    assert (tmp_path / "a.key").read_text("utf-8") == "طاقة شمسية\nالألواح\n"


def test_gold_phrases_are_not_replaced(tmp_path):
    (tmp_path / "b1.key").write_text("gold")
    with pytest.raises(WrongCall, match="gold"):
        export([solar(gold=("gold",))], tmp_path / "b1.key")
    assert contents(tmp_path) == {"b1.key": "gold"}


def test_namesakes_are_kept_apart(tmp_path):
    names = ["x/a.txt", "y/A.txt", "y/a.pdf", "y/a.odt", "b.v2.txt"]
    export([tagged(name, name) for name in names], tmp_path / "all.key")
    expected = ["a.key", "A (y).key", "a (y) (2).key", "a (y) (3).key", "b.v2.key"]
    assert contents(tmp_path / "all.key") == dict(zip(expected, names, strict=True))


def test_table_ids_become_safe_names(tmp_path):
    rows = ["../../up", "10.1000/x:y", "NUL", "..", "م" * 300, "م" * 301]
    export([tagged("t.csv", "x", row=row) for row in rows], tmp_path / "all.key")
    assert set(contents(tmp_path / "all.key")) == {
        *("_.._up.key", "10.1000_x_y.key", "_NUL.key", "_.key", f"{'م' * 120}.key", f"{'م' * 120} (2).key")
    }
    assert len(list(tmp_path.iterdir())) == 1


def test_an_existing_folder_is_left_alone(tmp_path):
    folder = tmp_path / "all.key"
    folder.mkdir()
    (folder / "a.key").write_text("gold")
    with pytest.raises(WrongCall, match="already exists"):
        export([tagged("a.txt", "x"), tagged("b.txt", "y")], folder)
    assert contents(folder) == {"a.key": "gold"}
