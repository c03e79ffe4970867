"""What is known of each document besides its text, by which a collection is filtered and divided."""

import json
import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kpx_core.base.arrays import Flags, Ints
from kpx_core.base.progress import Progress
from kpx_core.errors import Message, WrongCall
from kpx_core.model.review import State
from kpx_core.project.storage.encoding import decode_metadata
from kpx_core.project.store import SHOWN_TITLE, Project
from kpx_core.text.dates import Day, order_of, read_date
from kpx_core.text.letters import plain

CATEGORY, FOLDER, STATE, DATE, AUTHOR, TYPE = "category", "folder", "state", "date", "author", "type"
YEAR, MONTH, DAY = PERIODS = ("year", "month", "day")
MAX_VALUE_CHARS = 200
MOST_PERIODS = 48
RANGE = ".."


class FieldFault(Message):
    UNKNOWN = "The documents have no field called {field}. They have: {fields}."
    EMPTY_SIDE = "One side of the comparison has no documents."
    NOT_A_DATE = "{value} is not a date. Write 2022, 2022-03 or 2022-03-15, or two of them with .. between."


@dataclass(frozen=True, eq=False)
class Division:
    """The documents in groups. One with several authors is in several, and one without a date in none."""

    labels: list[str]
    documents: Ints
    codes: Ints
    """For each entry of `documents`, its group's place in `labels`."""


class Fields:
    """Arrays have an entry for each of `ids`."""

    def __init__(self, project: Project, ids: Ints, progress: Progress) -> None:
        places = {id: place for place, id in enumerate(ids.tolist())}
        self.titles = [""] * len(ids)
        self.names = [""] * len(ids)
        self.file_titles: dict[int, str] = {}
        """The plain titles of whole files, which are their names and not part of their texts."""
        self._values: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._dates: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        self._size = len(ids)
        query = f"""SELECT id, {SHOWN_TITLE}, name, path, row, state, metadata, details, coalesce(
                        (SELECT iif(wording = '', phrase, wording) FROM decisions
                         WHERE document_id = id AND place < 0 AND verdict = 'accepted'), category)
                    FROM documents WHERE id > ?"""
        for id, title, name, path, row, state, stored, details, category in progress.checked(project.paged(query)):
            if (place := places.get(id)) is None:
                continue
            with project.decoding():
                known, edited, path = decode_metadata(stored), json.loads(details or "{}"), os.fsdecode(path)
                own = [(CATEGORY, category), (STATE, State(state).name.lower()), (FOLDER, os.path.dirname(path))]  # noqa: PTH120
            self.titles[place], self.names[place] = title, name
            if not row:
                self.file_titles[place] = plain(title)
            own += [(TYPE, edited.get(TYPE, known.type)), *((AUTHOR, author) for author in known.authors)]
            for field, value in (*own, *known.columns):
                if 0 < len(value) <= MAX_VALUE_CHARS:
                    self._values[field][value].append(place)
            if date := edited.get(DATE, known.date):
                self._dates[path][date].append(place)

    @cached_property
    def days(self) -> Ints:
        """Three rows: year, month and day, with 0 where unknown. Each file has its own order of day and month."""
        days = np.zeros((self._size, 3), np.int64)
        for dates in self._dates.values():
            order = order_of(dates)
            for written, places in dates.items():
                days[places] = read_date(written, order) or 0
        return days.T

    @property
    def unread_dates(self) -> int:
        """Documents whose date gives no Gregorian year."""
        written = sum(len(places) for dates in self._dates.values() for places in dates.values())
        return written - int(np.count_nonzero(self.days[0]))

    @cached_property
    def fitting_period(self) -> str:
        """The finest one that does not make too many points for a chart."""
        return next((each for each in (DAY, MONTH) if 1 < len(self._periods(each).labels) <= MOST_PERIODS), YEAR)

    def available(self) -> list[str]:
        return [DATE] * bool(self.days[0].any()) + list(self._values)

    def values(self, field: str) -> Counter[str]:
        """Each with its number of documents."""
        if field == DATE:
            return Counter(str(year) for year in self.days[0].tolist() if year)
        return Counter({value: len(places) for value, places in self._values.get(field, {}).items()})

    def matching(self, conditions: Iterable[tuple[str, str]]) -> Flags:
        """Every field must have one of the values that are given for it."""
        by_field: dict[str, Flags] = defaultdict(lambda: np.zeros(self._size, np.bool_))
        for field, value in conditions:
            field = self._named(field)
            by_field[field] |= self._in_dates(value) if field in (DATE, *PERIODS) else self._having(field, value)
        return np.logical_and.reduce([np.ones(self._size, np.bool_), *by_field.values()])

    def divided(self, by: str) -> Division:
        """Periods run from the first to the last, with those that have no document."""
        if (by := self._named(by)) in (DATE, *PERIODS):
            return self._periods(YEAR if by == DATE else by)
        groups = dict(sorted(self._values.get(by, {}).items()))
        documents = np.array([place for places in groups.values() for place in places], np.int64)
        return Division(list(groups), documents, np.arange(len(groups)).repeat([len(each) for each in groups.values()]))

    def _named(self, field: str) -> str:
        names: Sequence[str] = [*dict.fromkeys([CATEGORY, STATE, FOLDER, DATE, *PERIODS, *self._values])]
        for name in names:
            if plain(name).strip() == plain(field).strip():
                return name
        raise WrongCall(FieldFault.UNKNOWN, field=field, fields=", ".join(names))

    def _having(self, field: str, value: str) -> Flags:
        found, values = np.zeros(self._size, np.bool_), self._values.get(field, {})
        wanted = plain(value).strip()
        if field == FOLDER:  # A folder holds what its own folders hold, and may be given by its last names.
            wanted = "/" + wanted.replace("\\", "/").strip("/") + "/"
            fitting = [each for each in values if wanted in "/" + plain(each).replace("\\", "/") + "/"]
        else:
            fitting = [value] if value in values else [each for each in values if plain(each).strip() == wanted]
        for each in fitting:
            found[values[each]] = True
        return found

    def _in_dates(self, value: str) -> Flags:
        """A document counts only where all that its date could mean lies in the range."""
        start, is_range, end = value.partition(RANGE)
        ends = [
            typed_date(each) if each.strip() else Day(year)
            for each, year in ((start, 1), (end if is_range else start, 9999))
        ]
        if not (ends[0] and ends[1]):
            raise WrongCall(FieldFault.NOT_A_DATE, value=value)
        earliest, latest = _span(*self.days)
        return (
            (self.days[0] > 0) & (earliest >= _span(*np.array(ends[0]))[0]) & (latest <= _span(*np.array(ends[1]))[1])
        )

    def _periods(self, period: str) -> Division:
        year, month, day = self.days
        is_known = self.days[PERIODS.index(period)] > 0
        moments = (year - 1970).astype("datetime64[Y]")
        if period != YEAR:
            moments = moments.astype("datetime64[M]") + (month - 1)
        if period == DAY:
            moments = moments.astype("datetime64[D]") + (day - 1)
        if not is_known.any():
            return Division([], year[:0], year[:0])
        first, last = moments[is_known].min(), moments[is_known].max()
        labels = np.arange(first, last + 1).astype(str).tolist()
        return Division(labels, is_known.nonzero()[0], (moments[is_known] - first).astype(np.int64))


def typed_date(typed: str) -> Day | None:
    """None where any of its numbers would be passed over, as in 2022-13 or 03/04/2022."""
    day = read_date(typed)
    return day if day and len(re.findall(r"\d+", typed)) <= np.count_nonzero(day) else None


def _span(year: Ints, month: Ints, day: Ints) -> tuple[Ints, Ints]:
    """The first and last day that a date can mean, as numbers that sort."""
    earliest = year * 10_000 + np.maximum(month, 1) * 100 + np.maximum(day, 1)
    return earliest, year * 10_000 + np.where(month, month, 12) * 100 + np.where(day, day, 31)
