"""What people type to search: whole words, "quoted phrases", OR between two, and - before one to leave out."""

import re
from typing import NamedTuple

_TERM = re.compile(r"""([-−]?)(?:["“”«»]([^"“”«»]*)(?:["“”«»]|$)|([^\s"“”«»]+))""")
OR_WORDS = ("OR", "|", "أو")


class Query(NamedTuple):
    needed: list[list[str]]
    """A document has one phrase from each of these."""
    excluded: list[str]

    @property
    def phrases(self) -> list[str]:
        return list(dict.fromkeys(phrase for choices in self.needed for phrase in choices))


def parse_query(typed: str) -> Query:
    query, joins = Query([], []), False
    for minus, quoted, word in _TERM.findall(typed.encode(errors="replace").decode()):
        if word in OR_WORDS and query.needed:
            joins = True
        elif any(map(str.isalnum, phrase := quoted or word)):
            if minus:
                query.excluded.append(phrase)
            elif joins:
                query.needed[-1].append(phrase)
            else:
                query.needed.append([phrase])
            joins = False
    return query


def quoted(phrase: str) -> str:
    """The query for exactly this phrase."""
    return '"' + re.sub('["“”«»]', ",", phrase) + '"'
