"""Finds the files to read, each once and in a fixed order, with their gold and their category."""

import errno
import os
import stat
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.datasets import (
    DOCUMENTS_FOLDER,
    GOLD_SUFFIX,
    KEYS_FOLDER,
    FolderGold,
    Gold,
    find_gold,
    is_akec,
    list_names,
)
from kpx_core.readers.faults import ReadFault, cannot_open, printable
from kpx_core.readers.formats import FORMATS, NEVER_DOCUMENTS, TEXT, UNSUPPORTED, format_of, split_suffix
from kpx_core.readers.plain import read_plain

STANDARD_INPUT = "-"

_HIDDEN_STARTS = (".", "~$", "__MACOSX")
_NOTES = frozenset(("readme", "read me", "read_me", "license", "licence", "copying", "citation"))
_LANGUAGE_NOTES = ("lan.txt", "language.txt")


class Source(NamedTuple):
    """One file to read."""

    name: str
    path: str = ""
    """Absolute; empty for standard input."""
    title: str = ""
    suffix: str = ""
    size: int = 0
    category: str = ""
    gold: Gold = None
    is_found: bool = False
    """In a folder, and not named by the user."""


def discover(paths: Iterable[str | Path], progress: Progress) -> list[Source | KpxError]:
    return _Search(paths, progress).without_copies()


def find_orphan_gold(paths: Iterable[str | Path]) -> list[str]:
    """Name the gold entries that have no document. A file given directly brings no other file's gold with it."""
    search = _Search(paths, Progress())
    return [
        printable(stem)
        for folder, stems in search.documents_by_folder.items()
        for stem in search.gold_by_folder[folder].by_stem
        if stem not in stems
    ]


class _Search:
    def __init__(self, paths: Iterable[str | Path], progress: Progress) -> None:
        self.found: list[Source | KpxError] = []
        self.gold_by_folder: dict[str, FolderGold] = {}
        self.documents_by_folder: dict[str, set[str]] = {}
        """The names and stems of the documents in each folder that was searched."""
        self._seen: set[object] = set()
        self._progress = progress
        self._passed_over: Counter[str] = Counter()
        given = list(dict.fromkeys(name for path in paths for name in _expanded(os.fspath(path))))
        for name in given:
            self._add_given(name, is_alone=len(given) == 1)
            if self._passed_over and self.found:
                kinds = ", ".join(f"{count} {printable(kind)}" for kind, count in self._passed_over.most_common(12))
                self.found.append(KpxError(ReadFault.PASSED_OVER, path=printable(name), kinds=kinds))
            self._passed_over.clear()
        for name in given if not self.found else ():
            is_gold = split_suffix(name)[1] == GOLD_SUFFIX
            self.found.append(
                KpxError(ReadFault.GOLD_ONLY if is_gold else ReadFault.NO_DOCUMENTS, path=printable(name))
            )

    def _add_given(self, name: str, is_alone: bool) -> None:
        if name == STANDARD_INPUT:
            self.found.append(Source(name))
            return
        try:
            status = os.stat(name)
        except OSError as error:
            self.found.append(cannot_open(printable(name), error))
            return
        # abspath would drop "link/.." without following the link.
        path = os.path.realpath(name) if os.pardir in name.split(os.sep) else os.path.abspath(name)
        folder, own_name = os.path.split(path)
        if stat.S_ISDIR(status.st_mode):
            if not _is_gold_folder(path):
                self._add_folder(name, path, status, "" if is_alone or own_name == DOCUMENTS_FOLDER else own_name, 0)
        elif split_suffix(own_name)[1] != GOLD_SUFFIX:
            # A shell's "dataset/*" names the notes too.
            is_note = not is_alone and _is_note(folder, own_name) and self._is_dataset(folder)
            if not is_note:
                self._add_file(name, path, status, "")

    def _add_folder(self, name: str, path: str, status: os.stat_result, category: str, depth: int) -> None:
        if not self._is_new(path, status):
            return
        if depth > limits.FOLDER_DEPTH:
            self.found.append(KpxError(ReadFault.FOLDER_TOO_DEEP, path=printable(name), limit=limits.FOLDER_DEPTH))
            return
        try:
            names = sorted(os.listdir(path))
        except OSError as error:
            self.found.append(cannot_open(printable(name), error))
            return
        gold = self._gold_of(path, names)
        documents = self.documents_by_folder.setdefault(path, set())
        name_start, path_start = os.path.join(name, ""), os.path.join(path, "")
        for entry in _worth_a_look(path, names):
            self._progress.step(0)
            stem, suffix = split_suffix(entry)
            if entry.startswith(_HIDDEN_STARTS) or suffix == GOLD_SUFFIX:
                continue
            is_document = suffix in FORMATS or suffix in UNSUPPORTED
            try:
                status = os.stat(path_start + entry)
            except OSError as error:
                if error.errno != errno.ELOOP and (is_document or isinstance(error, PermissionError)):
                    self.found.append(cannot_open(printable(name_start + entry), error))
                continue
            if getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
                continue
            if stat.S_ISDIR(status.st_mode):
                if not _leads_back(path_start + entry, path):
                    inner_category = category if entry == DOCUMENTS_FOLDER else entry
                    self._add_folder(name_start + entry, path_start + entry, status, inner_category, depth + 1)
            elif not stat.S_ISREG(status.st_mode) or (stem not in gold.by_stem and _is_note(path, entry)):
                continue
            elif is_document or (suffix not in NEVER_DOCUMENTS and format_of(path_start + entry, suffix) is not TEXT):
                documents.update((stem, entry))
                self._add_file(name_start + entry, path_start + entry, status, category, is_found=True)
            elif suffix not in NEVER_DOCUMENTS:
                self._passed_over[suffix or "(-)"] += 1

    def _add_file(self, name: str, path: str, status: os.stat_result, category: str, *, is_found: bool = False) -> None:
        if self._is_new(path, status):
            folder, own_name = os.path.split(path)
            stem, suffix = split_suffix(own_name)
            gold = self._gold_of(folder)
            category = printable(stem.rstrip("0123456789") if gold.is_akec else category)
            source = Source(printable(name), path, printable(stem), suffix, status.st_size, category)
            self.found.append(source._replace(gold=gold.of(own_name, stem), is_found=is_found))

    def _is_new(self, path: str, status: os.stat_result) -> bool:
        # Some network file systems number no files.
        identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
        is_new = identity not in self._seen
        self._seen.add(identity)
        return is_new

    def _gold_of(self, folder: str, names: list[str] | None = None) -> FolderGold:
        if folder not in self.gold_by_folder:
            gold = self.gold_by_folder[folder] = find_gold(folder, list_names(folder) if names is None else names)
            if gold.problem:
                self.found.append(gold.problem)
        return self.gold_by_folder[folder]

    def _is_dataset(self, folder: str) -> bool:
        return (
            bool(self._gold_of(folder).by_stem) or os.path.isdir(os.path.join(folder, KEYS_FOLDER)) or is_akec(folder)
        )

    def without_copies(self) -> list[Source | KpxError]:
        """Leave out the further copies of a labelled text: files of the same name and words in other folders.

        The copy that stays has gold and lies in the smallest folder, which is its category and not a pool of all.
        """
        sources = [each for each in self.found if isinstance(each, Source)]
        namesakes = defaultdict(list)
        for source in sources:
            if FORMATS.get(source.suffix) is TEXT:
                namesakes[source.title].append(source)
        groups = [group for group in namesakes.values() if len(group) > 1 and any(each.gold for each in group)]
        if not groups:
            return self.found
        sizes = Counter(os.path.dirname(source.path) for source in sources)
        copies = set()
        for group in groups:
            labelled = set()
            for source in sorted(group, key=lambda s: (not s.gold, not s.category, sizes[os.path.dirname(s.path)])):
                self._progress.step(0)
                words = _words_of(source)
                if words in labelled:
                    copies.add(source.path)
                elif source.gold and words:
                    labelled.add(words)
        return [each for each in self.found if isinstance(each, KpxError) or each.path not in copies]


def _expanded(name: str) -> list[str]:
    """Windows' shells leave wildcards to the program."""
    if ("*" in name or "?" in name) and not os.path.lexists(name):
        import glob

        return sorted(glob.glob(name.replace("[", "[[]"))) or [name]
    return [name]


def _words_of(source: Source) -> str:
    try:
        return "".join(read_plain(source.path, source.name).split())
    except KpxError:  # It is reported when its turn comes.
        return ""


def _worth_a_look(folder: str, names: list[str]) -> list[str]:
    """Leave out a dataset's gold, its split lists and the other renderings of its documents."""
    if "keyphrases" in names and is_akec(folder):
        return ["documents"]
    if "raw" in names and os.path.basename(folder) == "documents" and is_akec(os.path.dirname(folder)):
        return ["raw"]
    # A browser saves a page's pictures and scripts in a folder beside it.
    assets = {f"{split_suffix(name)[0]}_files" for name in names if name.lower().endswith((".htm", ".html"))}
    names = [name for name in names if name not in assets]
    return [name for name in names if name != KEYS_FOLDER] if DOCUMENTS_FOLDER in names else names


def _is_gold_folder(path: str) -> bool:
    parent, name = os.path.split(path)
    if name == KEYS_FOLDER:
        return os.path.isdir(os.path.join(parent, DOCUMENTS_FOLDER))
    return name == "keyphrases" and is_akec(parent)


def _is_note(folder: str, name: str) -> bool:
    if name in _LANGUAGE_NOTES:
        return os.path.isdir(os.path.join(folder, DOCUMENTS_FOLDER))
    return name.partition(".")[0].lower() in _NOTES


def _leads_back(path: str, folder: str) -> bool:
    """Whether `path` is a link to `folder` or to a folder above it, which may lie outside what was asked for."""
    return os.path.islink(path) and Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(path))
