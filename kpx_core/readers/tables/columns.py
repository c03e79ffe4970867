"""Tells what a table's columns hold from their names."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from kpx_core.errors import KpxError
from kpx_core.readers.faults import AmbiguousColumns, ReadFault, TableFault

USUAL_NAMES = {
    "text": (
        "text, full text, content, contents, body, document text, article text, article body, "
        "النص, النص الكامل, المحتوى, المتن, نص المقال, نص المقالة, نص الوثيقة, نص الخبر",
        "document, article, المقال, المقالة, الوثيقة, المستند, الخبر",
        "abstract, summary, sentence, الملخص, المستخلص, الخلاصة, الجملة",
        "description, الوصف, نبذة, نبذة عن الكتاب",
    ),
    "title": (
        "title, document title, article title, book title, العنوان, عنوان المقال, عنوان الوثيقة, عنوان الكتاب",
        "headline, heading",
        "name, الاسم",
    ),
    "id": (
        "id, المعرف",
        "identifier, doc id, document id, record id, article id, index id, control number, "
        "رقم الوثيقة, رقم السجل, رقم التسجيلة, رقم المقال, الرقم التعريفي",
        "number, no, الرقم, الرقم التسلسلي, مسلسل",
    ),
    "category": (
        "category, الفئة, التصنيف",
        "class, label, الصنف",
        "topic, subject, section, الموضوع, القسم, المجال",
    ),
    "keyphrases": (
        "keyphrases, keyphrase, gold, gold phrases, العبارات المفتاحية, العبارات الدالة, العبارات الرئيسية",
        "keywords, keyword, author keywords, الكلمات المفتاحية, الكلمات الدالة, الكلمات الدلالية, الكلمات الرئيسية",
        "keys, tags, terms, index terms, subjects, subject headings, الوسوم, الواصفات, رؤوس الموضوعات",
    ),
}
"""Each role's names, the plainest first. Two columns that are equally plain are ambiguous."""

_RESULT_COLUMNS = {"document", "rank", "phrase", "score"}
_SHOWN_CHARACTERS = 40


def _spelling(name: str) -> str:
    """A name without case, marks, hamza, the article and separators."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if unicodedata.category(c) != "Mn")
    words = re.findall(r"[^\W_]+", bare.replace("ـ", "").replace("ة", "ه").replace("ى", "ي"))
    return "".join(word.removeprefix("ال") for word in words)


_ROLES = {
    _spelling(name): (role, rank)
    for role, ranks in USUAL_NAMES.items()
    for rank, names in enumerate(ranks)
    for name in names.split(",")
}


def _usual_role(name: str) -> tuple[str, int]:
    return _ROLES.get(_spelling(name), ("", 0)) if len(name) < 100 else ("", 0)


def header_score(names: Sequence[str], chosen: Mapping[str, str]) -> int:
    """How much a row looks like the header: zero unless it names the text column, and more for each other role."""
    roles = {_usual_role(name)[0] for name in names} - {""}
    if "text" in chosen:
        return len(roles | {"text"}) if _named(names, chosen["text"]) else 0
    return len(roles) if "text" in roles else 0


def assign_roles(names: Sequence[str], chosen: Mapping[str, str], path: str) -> dict[str, int]:
    """Give each role's column. The text always has one."""
    if {*names} >= _RESULT_COLUMNS and not chosen:
        raise KpxError(ReadFault.OWN_RESULT, path=path)
    offered = [name for name in dict.fromkeys(names) if name]
    roles = {}
    for role, wanted in chosen.items():
        if not wanted:
            continue
        if not (places := _named(names, wanted)):
            cause = TableFault.NO_SUCH_COLUMN
            raise AmbiguousColumns(cause, offered, role, path=path, column=wanted, columns=_listed(offered))
        roles[role] = _only(places, names, role, path)
    free = [(place, *_usual_role(name)) for place, name in enumerate(names) if place not in roles.values()]
    for role in USUAL_NAMES:
        ranks = {place: rank for place, usual, rank in free if usual == role}
        if ranks and role not in chosen:
            best = min(ranks.values())
            roles[role] = _only([place for place, rank in ranks.items() if rank == best], names, role, path)
        if "text" not in roles:
            raise AmbiguousColumns(TableFault.NO_TEXT_COLUMN, offered, path=path, columns=_listed(offered))
    return roles


def _named(names: Sequence[str], wanted: str) -> list[int]:
    exact = [place for place, name in enumerate(names) if name == wanted.strip()]
    spelling = _spelling(wanted)
    return exact or [place for place, name in enumerate(names) if spelling and _spelling(name[:200]) == spelling]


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
