"""Tells what a table's columns hold from their names and their cells."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from kpx_core.errors import KpxError
from kpx_core.readers.faults import AmbiguousColumns, ReadFault, TableFault
from kpx_core.text.letters import plain

_ABSTRACTS = "abstract, summary, abstract note, dc.description.abstract, الملخص, المستخلص, الخلاصة"
USUAL_NAMES = {
    "text": (
        "text, full text, content, contents, body, document text, article text, article body, "
        "النص, النص الكامل, المحتوى, المتن, نص المقال, نص المقالة, نص الوثيقة, نص الخبر",
        "document, article, المقال, المقالة, الوثيقة, المستند, الخبر",
        f"{_ABSTRACTS}, sentence, الجملة",
        "description, dc.description, الوصف, نبذة, نبذة عن الكتاب",
    ),
    "title": (
        "title, dc.title, document title, article title, book title, "
        "العنوان, عنوان المقال, عنوان الوثيقة, عنوان الكتاب",
        "headline, heading",
        "name, الاسم",
    ),
    "id": (
        "id, المعرف",
        "identifier, doc id, document id, record id, article id, index id, control number, "
        "رقم الوثيقة, رقم السجل, رقم التسجيلة, رقم المقال, الرقم التعريفي",
        "key, number, no, الرقم, الرقم التسلسلي, مسلسل",
    ),
    "category": (
        "category, الفئة, التصنيف",
        "class, label, الصنف",
        "topic, subject, section, الموضوع, القسم, المجال",
    ),
    "keyphrases": (
        "keyphrases, keyphrase, gold, gold phrases, العبارات المفتاحية, العبارات الدالة, العبارات الرئيسية",
        "keywords, keyword, author keywords, manual tags, dc.subject, "
        "الكلمات المفتاحية, الكلمات الدالة, الكلمات الدلالية, الكلمات الرئيسية",
        "keys, tags, terms, index terms, subjects, subject headings, الوسوم, الواصفات, رؤوس الموضوعات",
    ),
    "authors": ("author, authors, dc.contributor.author, dc.creator, creator, المؤلف, المؤلفون, الكاتب, الباحث",),
    "date": (
        "date, published, publication date, publish date, dc.date.issued, التاريخ, تاريخ النشر",
        "year, publication year, السنة, سنة النشر",
    ),
    "language": ("language, lang, dc.language, dc.language.iso, اللغة",),
    "type": ("type, item type, document type, dc.type, النوع, نوع الوثيقة",),
    "abstract": (),
}
"""Each role's names, the plainest first. Two columns that are equally plain are ambiguous."""

_RESULT_COLUMNS = {"document", "rank", "phrase", "score"}
_SHOWN_CHARACTERS = 40
_LANGUAGE_TAG = re.compile(r"\[[\w-]*\]$")
"""DSpace has a column for each language of a field."""
_MUST_BE_PLAIN = ("text", "title", "id", "category", "keyphrases")
"""For the other roles, the first of several columns is taken."""
PROSE_WORDS = 12

Roles = dict[str, list[int]]
"""The places of the columns that fill each role."""


def header_key(name: str) -> str:
    """A name without case, marks, hamza, the article and separators."""
    words = re.findall(r"[^\W_]+", plain(name))
    return "".join(word.removeprefix("ال") for word in words)


_ROLES = {
    header_key(name): (role, rank)
    for role, ranks in USUAL_NAMES.items()
    for rank, names in enumerate(ranks)
    for name in names.split(",")
}


@lru_cache(maxsize=1024)
def is_abstract_column(name: str) -> bool:
    return header_key(_LANGUAGE_TAG.sub("", name)) in map(header_key, _ABSTRACTS.split(","))


@lru_cache(maxsize=1024)
def is_gold_column(name: str) -> bool:
    """Such phrases are for evaluation alone, and are not offered as the author's."""
    return header_key(name).startswith("gold")


def _usual_role(name: str) -> tuple[str, int]:
    return _ROLES.get(header_key(_LANGUAGE_TAG.sub("", name)), ("", 0)) if len(name) < 100 else ("", 0)


def header_score(names: Sequence[str], chosen: Mapping[str, str]) -> int:
    """How much a row looks like the header: zero unless it names the text or title, and more for each role."""
    roles = {_usual_role(name)[0] for name in names} - {""}
    if "text" in chosen:
        return len(roles | {"text"}) if _chosen_places(names, chosen["text"]) else 0
    return len(roles) if "text" in roles or ("title" in roles and len(roles) > 1) else 0


def assign_roles(
    names: Sequence[str], chosen: Mapping[str, str], path: str, sample: Sequence[Sequence[object]]
) -> Roles:
    """`sample` has the first rows. The text or the title always gets a column."""
    if {*names} >= _RESULT_COLUMNS and not chosen:
        raise KpxError(ReadFault.OWN_RESULT, path=path)
    offered = [name for name in dict.fromkeys(names) if name]
    roles: Roles = {}
    for role, wanted in chosen.items():
        if wanted and not (places := _chosen_places(names, wanted)):
            cause = TableFault.NO_SUCH_COLUMN
            raise AmbiguousColumns(cause, offered, role, path=path, column=wanted, columns=_listed(offered))
        if wanted:
            roles[role] = [_only(each, names, role, path) for each in places]
    taken = {place for places in roles.values() for place in places}
    free = {place: _usual_role(name) for place, name in enumerate(names) if place not in taken}
    words = {place: _usual_words(sample, place) for place in free}
    for role in USUAL_NAMES:
        ranks = {place: rank for place, (usual, rank) in free.items() if usual == role}
        if role == "text":
            ranks = _text_columns(ranks, {place: words[place] for place in free if free[place][0] in ("", role)})
        if ranks and role not in chosen:
            best = [place for place, rank in ranks.items() if rank == min(ranks.values())]
            if all(_LANGUAGE_TAG.search(names[place]) or names[place].startswith("dc.") for place in best):
                roles[role] = sorted(best, key=lambda place: "[ar" not in names[place])
            else:
                roles[role] = [_only(best, names, role, path) if role in _MUST_BE_PLAIN else best[0]]
    if "text" not in roles and ("title" not in roles or header_key(names[roles["title"][0]]) in ("name", "اسم")):
        raise AmbiguousColumns(TableFault.NO_TEXT_COLUMN, offered, path=path, columns=_listed(offered))
    if abstracts := [
        place for place in free if is_abstract_column(names[place]) and place not in roles.get("text", ())
    ]:
        roles.setdefault("abstract", abstracts)
    return roles


def _usual_words(sample: Sequence[Sequence[object]], place: int) -> float:
    """The mean number of words in the column's cells that are not empty."""
    counts = [len(str(row[place] or "").split(None, 200)) for row in sample if place < len(row)]
    return sum(counts) / max(sum(map(bool, counts)), 1)


def _text_columns(ranks: dict[int, int], words: dict[int, float]) -> dict[int, int]:
    """A column's name counts only if it holds more than file names or codes. Failing that, prose in any column does."""
    worded = {place: rank for place, rank in ranks.items() if words[place] > 1.5}
    has_plain_name = 0 in ranks.values() and not worded
    prose = {place: 0 for place, count in words.items() if count >= PROSE_WORDS}
    return ranks if has_plain_name and not prose else worded or prose or ranks


def _chosen_places(names: Sequence[str], wanted: str) -> list[list[int]]:
    """For a name, or each of several between plus signs, the columns that have it. Nothing if one is missing."""
    if "+" not in wanted or wanted.strip() in names:
        return list(filter(None, [_named(names, wanted)]))
    places = [_named(names, each) for each in wanted.split("+")]
    return places if all(places) else []


def _named(names: Sequence[str], wanted: str) -> list[int]:
    exact = [place for place, name in enumerate(names) if name == wanted.strip()]
    spelling = header_key(wanted)
    return exact or [place for place, name in enumerate(names) if spelling and header_key(name[:200]) == spelling]


def _only(places: list[int], names: Sequence[str], role: str, path: str) -> int:
    rivals = list(dict.fromkeys(names[place] for place in places))
    if len(rivals) > 1:
        offered = filter(None, dict.fromkeys(names))
        raise AmbiguousColumns(TableFault.SEVERAL_COLUMNS, offered, role, path=path, columns=_listed(rivals))
    if len(places) > 1:
        raise KpxError(TableFault.REPEATED_COLUMN, path=path, column=rivals[0])
    return places[0]


def _listed(names: Sequence[str]) -> str:
    """A table with no header has whole documents where the names should be."""
    shown = (name if len(name) <= _SHOWN_CHARACTERS else name[:_SHOWN_CHARACTERS] + "…" for name in names[:50])
    return ", ".join(" ".join(name.split()) for name in shown)
