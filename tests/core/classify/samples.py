"""Small labelled collections, made of each subject's own words among common ones."""

import os
import random

import pytest

from kpx_core.classify import ModelChoice, missing_extra
from kpx_core.model.document import Document

ARABIC = {
    "رياضة": "مباراة فريق لاعب هدف ملعب بطولة مدرب كرة دوري حكم",
    "صحة": "طبيب مريض دواء علاج مستشفى جراحة لقاح مرض تشخيص ممرض",
    "فلك": "كوكب نجم مجرة قمر مدار تلسكوب فضاء مذنب شمس صاروخ",
}
ENGLISH = {
    "sport": "match team player goal stadium league coach football referee cup",
    "health": "doctor patient medicine treatment hospital surgery vaccine disease nurse clinic",
}


def collection(each=6, seed=0, subjects=ARABIC):
    common = ["في", "من", "على", "تقرير"] if subjects is ARABIC else ["the", "of", "and", "report"]
    chance = random.Random(seed)
    documents = []
    for number in range(each):
        for category, words in subjects.items():
            text = " ".join(f"{chance.choice(common)} {word}" for word in chance.choices(words.split(), k=8))
            documents.append(Document(f"{category}/{seed}-{number}", text, category=category))
    return documents


def write_folders(root, documents):
    for document in documents:
        path = root / f"{document.name}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(document.text, encoding="utf-8")
    return str(root)


def causes(result):
    return {note.cause: note.fields for note in result.notes}


def needs_extra():
    """Skip without the xlmr extra, except in CI, which must install it."""
    if missing_extra(ModelChoice("xlmr")) and not os.environ.get("CI"):
        pytest.skip("needs the xlmr extra")
