"""Folds the distinct words of many texts at once, with the same result as for each text alone."""

from dataclasses import replace

import numpy as np

from kpx_core.base.arrays import Flags, Ints, Keys, among, group
from kpx_core.text.forms.clitics import Context, Folding, split_clitics, without_clitics, writes
from kpx_core.text.forms.spelling import Spellings, spell
from kpx_core.text.words import Words


def fold_list(words: Words, language: str) -> Folding:
    """For a list, such as a stop list, where one word says nothing about another."""
    return split_clitics(spell(words))[0] if language == "ar" else without_clitics(spell(words))


def fold(words: Words, language: str) -> tuple[Folding, Ints]:
    """Gives the folded forms, and the form of each word of the texts.

    Most words fold alike everywhere. The few that depend on their text get a form for each text that has them.
    """
    spellings = spell(words)
    if language != "ar":
        return without_clitics(spellings), words.ids
    folding, needs_context = split_clitics(spellings)
    places = needs_context.take(words.ids).nonzero()[0]
    if not len(places):
        return folding, words.ids
    groups = group(words.ids.take(places), len(words.keys), words.owners.take(places))
    examples = places.take(groups.first)
    chosen, owners = words.ids.take(examples), words.owners.take(examples)
    keys = spellings.keys()

    def has_bare(asked: Ints, wanted: Keys) -> Flags:
        known = np.unique(wanted)
        found = among(keys, known).take(words.ids).nonzero()[0]
        held = words.owners.take(found) * len(known) + known.searchsorted(keys.take(words.ids.take(found)))
        return among(owners.take(asked) * len(known) + known.searchsorted(wanted), np.sort(held))

    context = Context(has_bare, _dots_every_yeh(words, spellings, folding).take(owners))
    some = replace(spellings, starts=spellings.starts.take(chosen), ends=spellings.ends.take(chosen))
    forms = words.ids.copy()
    forms[places] = len(words.keys) + groups.ids()
    return folding.followed_by(split_clitics(some, context)[0]), forms


def _dots_every_yeh(words: Words, spellings: Spellings, folding: Folding) -> Flags:
    """For each text: whether it never writes على, and dots the ى of other particles."""
    dotted = writes(spellings, folding, "إلي", "الي", "حتي")
    if not dotted.any():
        return np.zeros(words.texts, np.bool_)

    def in_text(flags: Flags) -> Flags:
        return np.bincount(words.owners.compress(flags.take(words.ids)), minlength=words.texts) > 0

    return in_text(dotted) & ~in_text(writes(spellings, folding, "على"))
