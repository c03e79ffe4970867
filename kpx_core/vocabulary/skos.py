"""The concepts and labels of a SKOS or SKOS-XL file."""

from collections import defaultdict, deque
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import BlankNode, Literal, NamedNode, Quad

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.text.letters import tidy
from kpx_core.vocabulary.labels import (
    ALTERNATIVE,
    BROADER,
    HIDDEN,
    NARROWER,
    NOTE,
    PREFERRED,
    RELATED,
    Labels,
    primary_language,
)
from kpx_core.vocabulary.messages import VocabularyFault, VocabularyStage
from kpx_core.vocabulary.rdf import NO_BASE, read_statements

_SKOS = "http://www.w3.org/2004/02/skos/core#"
_XL = "http://www.w3.org/2008/05/skos-xl#"
_OWL = "http://www.w3.org/2002/07/owl#"
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_DEPRECATED = f"{_OWL}deprecated"
_FORM = f"{_XL}literalForm"
_KINDS = {
    f"{space}{name}": kind
    for space in (_SKOS, _XL)
    for name, kind in (("prefLabel", PREFERRED), ("altLabel", ALTERNATIVE), ("hiddenLabel", HIDDEN))
}
_KINDS |= {f"{_SKOS}scopeNote": NOTE, f"{_SKOS}definition": NOTE}
_RELATIONS = {f"{_SKOS}broader": BROADER, f"{_SKOS}narrower": NARROWER, f"{_SKOS}related": RELATED}
_TITLES = (
    "http://purl.org/dc/terms/title",
    "http://purl.org/dc/elements/1.1/title",
    "http://www.w3.org/2000/01/rdf-schema#label",
)
_WANTED = {*_KINDS, *_RELATIONS, *_TITLES, _TYPE, _DEPRECATED, _FORM}
_SCHEME = f"{_SKOS}ConceptScheme"
# These have labels too, but are not subjects.
_NOT_CONCEPTS = {
    _SCHEME,
    f"{_SKOS}Collection",
    f"{_SKOS}OrderedCollection",
    f"{_OWL}Ontology",
    "http://purl.org/iso25964/skos-thes#ConceptGroup",
}
_SHARDS = 64


def read_skos(path: Path, progress: Progress) -> Labels:
    """Anything with a SKOS label counts as a concept, unless it is a scheme, a group or deprecated."""
    graph = _Graph()
    for statement in read_statements(path, progress):
        if (predicate := statement.predicate.value) in _WANTED:
            graph.add(predicate, statement)

    labels = Labels(path.stem)
    numbers: dict[str, int] = {}
    for node, node_labels in progress.track(VocabularyStage.INDEXING, graph.drain(), len(graph.labels)):
        if node in graph.schemes:
            graph.titles[node].update({language: text for kind, language, text in node_labels if kind == PREFERRED})
        elif any(kind != NOTE for kind, _, _ in node_labels) and node not in graph.left_out:
            concept = numbers[node] = labels.add_concept("" if node.startswith(("_:", NO_BASE)) else node)
            for kind, language, text in node_labels:
                labels.add_label(concept, text, kind, language)
    for link in progress.checked(graph.links):
        node, relation, other = link.split(" ")
        if node in numbers and other in numbers:
            labels.links.extend((numbers[node], int(relation), numbers[other]))
    if not labels.uris:
        raise KpxError(VocabularyFault.NO_CONCEPTS, path=str(path))
    if len(graph.schemes) == 1 and (titles := graph.titles[graph.schemes.pop()]):
        labels.name = titles.get("en") or next(iter(titles.values()))
    return labels


class _Graph:
    """What the statements say of labels, which may come in any order.

    It is all held in strings, which the garbage collector passes over, and in tables small enough to grow and to be
    freed without stopping other threads.
    """

    def __init__(self) -> None:
        self.labels: dict[str, str] = {}
        """For each node, lines of a kind's digit and then ``@`` and a literal, or ``>`` and an SKOS-XL label's node."""
        self.links: list[str] = []
        """A node, a relation's digit and another node, between spaces."""
        self.left_out: set[str] = set()
        self.schemes: set[str] = set()
        self.titles: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._forms: list[dict[str, str]] = [{} for _ in range(_SHARDS)]

    def add(self, predicate: str, statement: Quad) -> None:
        node, value = _node(statement.subject), statement.object
        if predicate in _KINDS:
            label = f"@{_literal(value)}" if isinstance(value, Literal) else f">{_node(value)}"
            self.labels[node] = f"{self.labels.get(node, '')}{_KINDS[predicate]}{label}\n"
        elif predicate in _RELATIONS:
            self.links.append(f"{node} {_RELATIONS[predicate]} {_node(value)}")
        elif not isinstance(value, Literal):
            if predicate == _TYPE and (kind := _node(value)) in _NOT_CONCEPTS:
                (self.schemes if kind == _SCHEME else self.left_out).add(node)
        elif predicate == _FORM:
            self._forms[hash(node) % _SHARDS][node] = _literal(value)
        elif predicate == _DEPRECATED and value.value in ("true", "1"):
            self.left_out.add(node)
        elif predicate in _TITLES and node in self.schemes:
            self.titles[node][primary_language(value.language or "")] = tidy(value.value)

    def drain(self) -> Iterator[tuple[str, list[tuple[int, str, str]]]]:
        """Each node with its distinct labels, as kind, language and text."""
        nodes = deque(self.labels)
        while nodes:
            node = nodes.popleft()
            found = []
            for line in self.labels.pop(node).split("\n")[:-1]:
                label = line[2:]
                literal = label if line[1] == "@" else self._forms[hash(label) % _SHARDS].get(label, "")
                language, _, text = literal.partition(" ")
                if text:
                    found.append((int(line[0]), primary_language(language), text))
            yield node, list(dict.fromkeys(found))
        while self._forms:
            self._forms.pop()


def _node(term: object) -> str:
    if isinstance(term, NamedNode):
        return term.value.replace("\n", "%0A").replace(" ", "%20")
    return str(term) if isinstance(term, BlankNode) else "_:"


def _literal(literal: Literal) -> str:
    """The language, a space, and the text on one line."""
    return f"{''.join((literal.language or '').split())} {tidy(literal.value)}"
