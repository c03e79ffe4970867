"""Asks which part of the collection to work on, and puts a filter into words."""

from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QWidget

from kpx_core.project.collection import fields
from kpx_core.project.collection.fields import DATE, RANGE, STATE, Fields, typed_date
from kpx_core.project.collection.selection import Documents, Filter
from kpx_gui.i18n import isolated, listed, tr
from kpx_gui.state.tasks import Job
from kpx_gui.state.workspace import Workspace
from kpx_gui.widgets.asking import Dialog
from kpx_gui.widgets.controls import choice, label, named, row, select

CONDITIONS, MOST_VALUES = 3, 500


def field_name(field: str) -> str:
    names = {
        fields.CATEGORY: tr("Category"),
        fields.FOLDER: tr("Folder"),
        fields.STATE: tr("Review state"),
        fields.DATE: tr("Date"),
        fields.AUTHOR: tr("Author"),
        fields.TYPE: tr("Type"),
    }
    return names.get(field, field)


def value_name(field: str, value: str) -> str:
    states = {"new": tr("Not started"), "started": tr("In progress"), "done": tr("Done")}
    return states.get(value, value) if field == STATE else value


def described(chosen: Filter) -> str:
    parts = [
        f"{isolated(field_name(field))}: {isolated(value_name(field, value))}" for field, value in chosen.conditions
    ]
    return listed([*parts, *filter(None, [chosen.query.strip()])])


class ValueChooser(QWidget):
    """A field, and one of its values."""

    def __init__(self, name: str, nothing: str) -> None:
        super().__init__()
        self._fields: Fields | None = None
        self._nothing = nothing
        self.field, self.value = choice(name, {}, self._list_values), choice(tr("Value"), {})
        for box in (self.field, self.value):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(5)
        self.setLayout(row((self.field, 2), (self.value, 3)))

    def offer(self, known: Fields, chosen: tuple[str, str] | None = None) -> None:
        self._fields = known
        self.field.clear()
        self.field.addItem(self._nothing, "")
        for field in known.available():
            self.field.addItem(field_name(field), field)
        self.set_condition(chosen)

    def set_condition(self, chosen: tuple[str, str] | None) -> None:
        self.field.setCurrentIndex(max(self.field.findData(chosen[0]), 0) if chosen else 0)
        self._list_values()
        if chosen and self.field.currentIndex():
            if self.value.findData(chosen[1]) < 0:
                self.value.addItem(chosen[1], chosen[1])
            select(self.value, chosen[1])

    def condition(self) -> tuple[str, str] | None:
        return (self.field.currentData(), self.value.currentData()) if self.value.currentData() else None

    def _list_values(self) -> None:
        field = self.field.currentData()
        self.value.clear()
        for value, count in self._fields.values(field).most_common(MOST_VALUES) if self._fields and field else ():
            self.value.addItem(f"{isolated(value_name(field, value))}  ({count:,})", value)
        self.value.setEnabled(bool(field))


class FilterDialog(Dialog):
    def __init__(self, parent: QWidget, known: Fields, chosen: Filter) -> None:
        super().__init__(parent, tr("Filter"), tr("Filter"))
        ranged = next((each for each in chosen.conditions if each[0] == DATE and RANGE in each[1]), (DATE, RANGE))
        others = [each for each in chosen.conditions if each != ranged]
        self.ends = [
            named(QLineEdit(text, placeholderText="2022-03"), name)
            for text, name in zip(ranged[1].split(RANGE), (tr("From"), tr("To")), strict=False)
        ]
        self.choosers = [ValueChooser(tr("Field"), tr("Any")) for _ in range(max(CONDITIONS, len(others) + 1))]
        form = QFormLayout()
        for place, chooser in enumerate(self.choosers):
            chooser.offer(known, others[place] if place < len(others) else None)
            form.addRow(tr("And") if place else tr("Field"), chooser)
        for box in self.ends if DATE in known.available() else ():
            form.addRow(box.accessibleName(), box)
            box.textChanged.connect(self._check)
        notes = [tr("Two values of one field mean either of them.")]
        if known.unread_dates:
            notes.append(tr("%n date(s) give no Gregorian year, and are in no period.", known.unread_dates))
        self.fill(form, label(" ".join(notes), "muted", wrap=True))
        self.setMinimumWidth(520)

    def _check(self) -> None:
        self.main.setEnabled(all(typed_date(box.text()) or not box.text().strip() for box in self.ends))

    def conditions(self) -> tuple[tuple[str, str], ...]:
        dates = RANGE.join(box.text().strip() for box in self.ends)
        chosen = [chooser.condition() for chooser in self.choosers]
        return tuple(filter(None, [*chosen, (DATE, dates) if dates != RANGE else None]))


def ask_conditions(parent: QWidget, workspace: Workspace) -> None:
    browsing = workspace.browsing

    def prepared(documents: Documents, _: object) -> Fields:
        documents.fields.available()  # Reads the dates here, and not in the window's thread.
        return documents.fields

    def show(known: Fields) -> None:
        dialog = FilterDialog(parent, known, browsing.filter)
        dialog.accepted.connect(lambda: browsing.set_filter(replace(browsing.filter, conditions=dialog.conditions())))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    browsing.ask(Job.FILTER, prepared, show, needs_reviews=True)
