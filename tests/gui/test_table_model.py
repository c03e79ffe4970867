"""The model behind every table."""

from PySide6.QtCore import Qt
from pytestqt.modeltest import ModelTester

from kpx_gui.widgets.table_model import Column, TableModel

Pair = tuple[str, int]


def make() -> TableModel[Pair]:
    return TableModel([Column[Pair]("Name", lambda row: row[0]), Column[Pair]("Count", lambda row: row[1], "{:,}")])


def test_it_keeps_the_contract_of_a_model(qapp: object, qtmodeltester: ModelTester) -> None:
    model = make()
    qtmodeltester.check(model)
    model.set_rows([("قمح", 1000), ("", 9)])
    model.append([("<b>x", 20)])
    model.update([(name, count + 1) for name, count in model.rows])
    model.sort(1, Qt.SortOrder.DescendingOrder)
    qtmodeltester.check(model)
    assert [count for _, count in model.rows] == [1001, 21, 10]


def test_a_column_runs_as_its_text_does(qapp: object) -> None:
    model = make()
    for name, direction in (("قمح", Qt.LayoutDirection.RightToLeft), ("wheat", Qt.LayoutDirection.LeftToRight)):
        model.set_rows([(name, 1)])
        assert model.directions == {0: direction}
