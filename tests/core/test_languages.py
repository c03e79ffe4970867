"""Each text's language is recognised or set, and brings its own stop words."""

import pytest

from kpx_core import extract
from kpx_core.extraction.pipeline import analyse_alone
from kpx_core.model.options import ExtractionOptions
from tests.core.samples import everything

TEXTS = {
    "ar": ("تفتح المكتبة أبوابها في الصباح، ويأتي إليها الطلاب من كل مكان.", "في", "المكتبة"),
    "en": ("The library opens in the morning, and students come from all over the town.", "the", "library"),
    "fr": ("La bibliothèque ouvre le matin et les étudiants viennent de toute la ville.", "les", "bibliothèque"),
    "fa": ("کتابخانه در صبح باز است و دانشجویان از همه جای شهر به آن می‌آیند.", "از", "کتابخانه"),
    "ur": ("لائبریری صبح کھلتی ہے اور شہر کے طلبہ اس میں پڑھنے کے لیے آتے ہیں۔", "کے", "لائبریری"),
    "id": ("Perpustakaan itu buka pada pagi hari dan mahasiswa datang dari seluruh kota.", "dan", "mahasiswa"),
}


def language_of(text, **options):
    return analyse_alone(text, ExtractionOptions(**options)).language


@pytest.mark.parametrize("language", TEXTS)
def test_a_language_is_recognised_and_its_function_words_are_stopped(language):
    text, stopped, kept = TEXTS[language]
    assert language_of(text) == language
    found = everything(text)
    assert kept in found
    assert stopped not in found


@pytest.mark.parametrize("language", sorted(TEXTS.keys() - {"ar"}))
def test_other_languages_have_a_learned_ranking_too(language):
    text = TEXTS[language][0]
    scores = [each.score for each in extract(text, top=5)]
    assert scores == sorted(scores, reverse=True)
    assert 0 < scores[-1] < scores[0] < 1


def test_arabic_uses_the_learned_method():
    text = TEXTS["ar"][0]
    assert extract(text) == extract(text, method="learned") != extract(text, method="hybrid")


@pytest.mark.parametrize(
    "text",
    [
        "تستخدم المكتبة نظام Koha Library System في الفهرسة مع MARC 21.",
        TEXTS["ar"][0].replace("ي", "ی").replace("ك", "ک"),
    ],
    ids=["quoting English", "typed on a Persian keyboard"],
)
def test_arabic_is_still_arabic(text):
    assert language_of(text) == "ar"


def test_a_language_can_be_set():
    text = TEXTS["fr"][0]
    assert language_of(text, language="en-GB") == "en"
    assert "les" in everything(text, language="en", stop_words={"the"}, method="hybrid")
    assert extract(text, language="zz")


def test_the_stop_list_can_be_replaced_or_edited():
    text = "القمح في الحقل"
    assert set(everything(text, stop_words={"القمح"}, max_words=1)) == {"في", "الحقل"}
    assert set(everything(text, added_stop_words={"قمح"})) == {"الحقل"}
    assert "في" in everything(text, removed_stop_words={"في"})
