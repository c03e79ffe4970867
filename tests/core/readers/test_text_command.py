from kpx_core.cli import main
from tests.core.readers.samples import TEXT, write


def test_the_text_is_printed_as_it_is_read(tmp_path, capsys):
    write(tmp_path, {"a.txt": "\ufeff" + TEXT.strip().replace("\n", "\r\n")})
    assert main(["text", str(tmp_path / "a.txt")]) == 0
    assert capsys.readouterr().out == TEXT.strip()


def test_a_table_with_a_chosen_column(tmp_path, capsys):
    path = str(write(tmp_path, {"a.csv": "x,y\n1,one\n2,two\n"}) / "a.csv")
    assert main(["text", path]) == 1
    assert "--column text=NAME" in capsys.readouterr().err
    assert main(["text", path, "--column", "text=y"]) == 0
    assert capsys.readouterr().out == "one\n\f\ntwo"
