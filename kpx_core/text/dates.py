"""Dates as people write them. One that is Hijri or could be read two ways is never taken for a day that it is not."""

import re
from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kpx_core.text.letters import plain

_MONTHS = (
    "يناير|كانون الثاني|كانون ثاني|جانفي|jan",
    "فبراير|شباط|فيفري|feb|fév|fev",
    "مارس|آذار|mar",
    "أبريل|نيسان|أفريل|apr|avr",
    "مايو|أيار|ماي|may|mai",
    "يونيو|يونية|حزيران|جوان|jun|juin",
    "يوليو|يولية|تموز|جويلية|jul|juil",
    "أغسطس|آب\\b|أوت|غشت|aug|aoû|aou",
    "سبتمبر|أيلول|شتنبر|sep",
    "أكتوبر|تشرين الأول|تشرين أول|oct",
    "نوفمبر|تشرين الثاني|تشرين ثاني|نونبر|nov",
    "ديسمبر|كانون الأول|كانون أول|دجنبر|dec|déc",
)
_MONTH = re.compile("|".join(rf"(?<![^\W\d])({plain(names)})" for names in _MONTHS))
_HIJRI = re.compile(plain(r"\d\s*(?:ه\b|هج|a?\.?h\b)|محرم|صفر|ربيع|جمادى|رجب|شعبان|رمضان|شوال|القعدة|الحجة"))
_TIME = re.compile(r"(?:t|\b)\d{1,2}:\d\d(?::[\d.]+)?(?:z|\s*[+-]\d\d:?\d\d)?")
_EARLIEST_YEAR, _LATEST_YEAR = 1500, 2100
"""An earlier year is Hijri, or cannot be told from one that is."""


class Day(NamedTuple):
    """The month and the day are 0 where they are not given, or not certain."""

    year: int
    month: int = 0
    day: int = 0


class Order(Enum):
    DAY_FIRST = auto()
    MONTH_FIRST = auto()


def read_date(written: str, order: Order | None = None) -> Day | None:
    """None unless it gives a Gregorian year. Without an `order`, 03/04/2020 gives only the year."""
    readings = _readings(written)
    if order in readings:
        return readings[order]
    days = set(readings.values())
    return Day(min(days).year) if len(days) > 1 else next(iter(days), None)


def order_of(dates: Iterable[str]) -> Order | None:
    """The order that some dates of one source show, such as 25/03/2020, if none shows the other."""
    shown = {order for written in dates if len(readings := _readings(written)) == 1 for order in readings}
    shown.discard(None)
    return shown.pop() if len(shown) == 1 else None


@lru_cache(maxsize=1 << 16)
def _readings(written: str) -> dict[Order | None, Day]:
    text = _TIME.sub(" ", plain(written[:100]))
    numbers = re.findall(r"\d+", text)
    if len(numbers) == 1 and len(numbers[0]) == 8:
        numbers = [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    years = [each for each in numbers if len(each) == 4 and _EARLIEST_YEAR <= int(each) <= _LATEST_YEAR]
    if not years:
        return {}
    year, small = int(years[0]), [int(each) for each in numbers if len(each) <= 2]
    if _HIJRI.search(text) or sum(len(each) > 2 for each in numbers) > 1:  # The small numbers may belong to either.
        return {None: Day(year)}
    if month := _MONTH.search(text):
        options: dict[Order | None, list[int]] = {None: [month.lastindex or 0, *small[:1]]}
    elif len(small) == 2 and numbers[0] != years[0]:
        options = {Order.DAY_FIRST: small[::-1], Order.MONTH_FIRST: small}
    else:
        options = {None: small[:2]}
    return {order: Day(year, *rest) for order, rest in options.items() if _exists(year, *rest)} or {None: Day(year)}


def _exists(year: int, month: int = 1, day: int = 1) -> bool:
    try:
        date(year, month, day)
    except ValueError:
        return False
    return True
