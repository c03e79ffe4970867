"""Inputs that break other tools."""

import math
import textwrap
import unicodedata

import pytest
from arabic_reshaper import reshape

from kpx_core import extract
from kpx_core.errors import WrongCall
from kpx_core.extraction.pipeline import NoPhrases, analyse_alone
from kpx_core.model.options import ExtractionOptions, Matching, Method
from kpx_core.text.direction import paragraph_directions
from kpx_core.text.finding import Finder
from tests.core.samples import everything, sample_documents, written

PLAIN = "تعتمد المدينة على الطاقة الشمسية. الطاقة الشمسية أمل الأجيال، والاقتصاد الأخضر يحتاج إلى الطاقة الشمسية."


@pytest.fixture(params=list(Method))
def method(request):
    return request.param


@pytest.fixture(params=list(Matching))
def options(request, method):
    return {"method": method, "matching": request.param}


@pytest.mark.parametrize(
    ("text", "shown", "forms"),
    [
        ("المُعَلِّمُ يشرح الدرس. المعلم يصحح الدفاتر.", "المعلم", ["المُعَلِّمُ", "المعلم"]),
        ("نظرت في كِتَابٍ. هذا كتابٌ. عندي كتاب.", "كتاب", ["كِتَابٍ", "كتابٌ", "كتاب"]),
        ("افتتحت المكتبـــة أمس. المكتبة واسعة.", "المكتبة", ["المكتبـــة", "المكتبة"]),
        ("الادارة. الإدارة. الإدارة.", "الإدارة", ["الادارة", "الإدارة", "الإدارة"]),
        ("مستشفي. مستشفى. مستشفى.", "مستشفى", ["مستشفي", "مستشفى", "مستشفى"]),
        ("مدرسة. مدرسه. مدرسه.", "مدرسه", ["مدرسة", "مدرسه", "مدرسه"]),
        ("القران. القرآن. القرآن.", "القرآن", ["القران", "القرآن", "القرآن"]),
        (
            "الطاقة نظيفة. نهتم بالطاقة. والطاقة رخيصة. للطاقة سوق.",
            "الطاقة",
            ["الطاقة", "بالطاقة", "والطاقة", "للطاقة"],
        ),
        ("فالتعليم. كالتعليم. وبالتعليم. وللتعليم.", "التعليم", ["فالتعليم", "كالتعليم", "وبالتعليم", "وللتعليم"]),
        ("اللغة. للغة. باللغة.", "اللغة", ["اللغة", "للغة", "باللغة"]),
        ("الوزارة. وزارة. الوزارة. بوزارة.", "الوزارة", ["الوزارة", "وزارة", "الوزارة", "بوزارة"]),
        ("بغداد. وبغداد. لبغداد.", "بغداد", ["بغداد", "وبغداد", "لبغداد"]),
        ("الأمن الغذائي. وبالامن الغذائى.", "الأمن الغذائي", ["الأمن الغذائي", "وبالامن الغذائى"]),
    ],
)
def test_forms_of_a_term_are_one_entry(method, text, shown, forms):
    found = everything(text, method=method)
    assert written(text, found[shown]) == forms
    assert found.keys() & forms <= {shown}


def test_a_word_with_marks_stays_whole_under_exact_matching():
    assert list(everything("المُعَلِّمُ", matching="exact")) == ["المُعَلِّمُ"]


@pytest.mark.parametrize(
    "words",
    [
        "وزارة بغداد لبنان كتاب",
        "وباء فالنسيا برلمان فلسطين كهرباء ليبيا بريطانيا وثيقة فيزياء بيروت لندن كربون",
        "مكتبة كاتب كتاب مكتب",
        "قوة زيارة لقاء وقف",
    ],
)
def test_different_words_stay_apart_and_as_written(method, words):
    assert set(everything(words, method=method, max_words=1)) == set(words.split())


def test_the_name_ali_is_not_the_preposition(method):
    text = "جلس علي على الكرسي."
    found = everything(text, method=method)
    assert written(text, found["علي"]) == ["علي"]
    assert "على" not in found


def test_a_compound_name_stays_whole(method):
    found = everything("وصل عبد الرحمن. تحدث عبد الرحمن.", method=method)
    assert len(found["عبد الرحمن"].occurrences) == 2
    assert "عبد" not in found


@pytest.mark.parametrize(
    "words",
    [
        "إلى الى إِلَى وإلى",
        "لأنها لانها ولأنهم",
        "وفي فيها وفيه فِي",
        "والذي بالتي للذين",
        "وهذا بهذه فذلك",
        "عليهم ومنها",
    ],
)
def test_no_function_word_starts_or_ends_a_phrase(method, words):
    for word in words.split():
        for phrase in everything(f"ذهبنا {word} النهر {word} رحلة قصيرة", method=method):
            assert word not in (phrase.split()[0], phrase.split()[-1])


@pytest.mark.parametrize(
    "disguise",
    [
        reshape,
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "\u202b" + text.replace(" ", "\u200f \u200e") + "\u202c",
        lambda text: "\ufeff" + text.replace(" ", "  "),
        lambda text: unicodedata.normalize("NFD", text),
    ],
    ids=["presentation forms", "no-break spaces", "direction marks", "byte order mark", "decomposed"],
)
def test_pasted_text_gives_the_phrases_of_the_plain_text(method, disguise):
    def listed(text):
        return [(each.phrase, len(each.occurrences)) for each in extract(text, method=method)]

    assert listed(disguise(PLAIN)) == listed(PLAIN)


def test_no_phrase_crosses_arabic_punctuation(options):
    found = everything("نزرع القمح،الشعير؛ الذرة؟ نحصد القمح", **options)
    assert set(found) == {"نزرع", "القمح", "الشعير", "الذرة", "نحصد", "نزرع القمح", "نحصد القمح"}


@pytest.mark.parametrize("divider", [*'.!؟۔…\n:()«»"/—', " - ", " 12 ", " ١٢ ", " 📚 "])
def test_no_phrase_crosses_a_divider(divider):
    assert set(everything(f"القمح{divider}الشعير")) == {"القمح", "الشعير"}


@pytest.mark.parametrize(
    ("text", "spread"), [("وصل القطار، ونزل الركاب.", 1), ("وصل القطار. نزل الركاب.", 0.5), ("وصل 3.5 القطار", 1)]
)
def test_only_the_end_of_a_sentence_ends_it(text, spread):
    [word] = everything(text, method="hybrid")["القطار"].parts.words
    assert word.weights["W_spread"] == spread


def test_every_phrase_stands_in_the_text(options):
    text = "سافر الوفد إلى تونس. الجزائر قريبة."
    found = everything(text, **options)
    assert "الوفد إلى تونس" in found
    assert not found.keys() & {"الوفد تونس", "تونس الجزائر"}
    assert all(written(text, each) == [phrase] for phrase, each in found.items())


@pytest.mark.parametrize(
    ("text", "phrase", "spans"),
    [
        ("زرت المكتبة، ثم غادرت المكتبة", "المكتبة", ((4, 11), (22, 29))),
        ("علم الفلك يدرسه المعلم", "علم", ((0, 3),)),
        ("📚📚 افتتحت المكتبة", "المكتبة", ((10, 17),)),
        ("\ufeffقمح\r\nشعير\r\nقمح", "قمح", ((1, 4), (12, 15))),
        ("\ud83d قمح\x00", "قمح", ((2, 5),)),
    ],
)
def test_spans_cover_exactly_the_word(options, text, phrase, spans):
    assert everything(text, **options)[phrase].occurrences == spans


def test_paragraphs_run_the_way_of_their_words():
    lines = ["PDF هو نسق الملف.", "2024", "تقرير سنوي", "A summary in English."]
    assert paragraph_directions(lines) == [True, True, True, False]


@pytest.mark.parametrize(
    ("middle", "kept"),
    [
        ("H2O", {"H2O"}),
        ("COVID-19", {"COVID-19"}),
        ("كوفيد-19", {"كوفيد-19"}),
        ("كوفيد-١٩", {"كوفيد-١٩"}),
        ("3.5", set()),
        ("د. أحمد", {"أحمد"}),
        ("أ.د. أحمد", {"أحمد"}),
        ("https://example.org/books/page.html?id=3", set()),
        ("www.example.org", set()),
        ("first.last@example.org", set()),
    ],
)
def test_codes_and_addresses_leave_no_fragments(options, middle, kept):
    found = everything(f"تقرير {middle} جديد", max_words=1, **options)
    assert set(found) == {"تقرير", "جديد"} | kept


@pytest.mark.parametrize("article", ["الـ", "بالـ", "للـ", "والـ"])
def test_a_detached_article_is_no_phrase(article):
    assert set(everything(f"تقرير {article} PDF جديد", max_words=1)) == {"تقرير", "PDF", "جديد"}


def test_an_excluded_phrase_takes_only_itself(options):
    text = "الحقوق المدنية أساس الدولة. جميع الحقوق محفوظة."
    found = everything(text, excluded={"جميع الحقوق محفوظة"}, **options)
    assert "الحقوق المدنية" in found
    assert not [phrase for phrase in found if "محفوظة" in phrase]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", NoPhrases.EMPTY),
        (" \n\t", NoPhrases.EMPTY),
        ("،؟!", NoPhrases.NO_WORDS),
        ("123 ـــ ًَ", NoPhrases.NO_WORDS),
        ("في من على", NoPhrases.ONLY_STOP_WORDS),
        ("图书馆收藏古代手稿。图书馆每天开放。", NoPhrases.NEEDS_SEGMENTER),
        ("図書館は毎日開いています。", NoPhrases.NEEDS_SEGMENTER),
        ("ห้องสมุดเปิดทุกวัน", NoPhrases.NEEDS_SEGMENTER),
    ],
)
def test_an_empty_list_has_its_reason(options, text, reason):
    assert extract(text, **options) == []
    assert analyse_alone(text, ExtractionOptions(**options)).no_phrases(method) is reason


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("idf", ["auto", "collection", "background"])
def test_one_word_is_one_result(options, idf):
    [only] = extract("مكتبة", idf=idf, **options)
    assert only.phrase == "مكتبة"
    assert math.isfinite(only.score)


def test_hard_wrapping_changes_little(method):
    shared = 0
    for document in sample_documents()[::6]:
        wrapped = "\n".join(textwrap.fill(line, 70) for line in document.text.split("\n"))
        lists = [{each.phrase for each in extract(text, method=method)} for text in (document.text, wrapped)]
        shared += len(lists[0] & lists[1])
    assert shared >= 47


def test_a_heading_above_wrapped_text_stays_a_line():
    found = everything("موارد متجددة\n" + textwrap.fill(" ".join([PLAIN] * 5), 70), method="hybrid")
    assert len(found["الطاقة الشمسية"].occurrences) == 15
    assert "متجددة تعتمد" not in found


def test_a_long_text_on_one_line_is_counted_in_full(method):
    found = {each.phrase: each for each in extract(f"{PLAIN} " * 3000, method=method)}
    assert len(found["الطاقة الشمسية"].occurrences) == 9000


def test_find_ignores_diacritics_and_spelling():
    text = "قررت الإِدارةُ ذلك، ثم الادارة"
    assert [text[start:end] for start, end in Finder(text).find("الأدارة")] == ["الإِدارةُ", "الادارة"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"alpha": 0},
        {"alpha": 1},
        {"alpha": math.nan},
        {"top": 0},
        {"top": 2.5},
        {"max_words": 9},
        {"method": "best"},
        {"language": "arabic"},
        {"idf": "no such index"},
        {"similarity": 2},
    ],
    ids=str,
)
def test_a_wrong_value_is_a_wrong_call(wrong):
    with pytest.raises(WrongCall):
        extract("مكتبة", **wrong)


@pytest.mark.parametrize(
    ("whole", "piece"),
    [("أم كلثوم", "كلثوم"), ("آل سعود", "سعود"), ("نقص فيتامين د", "نقص فيتامين"), ("التعليم عن بعد", "عن بعد")],
)
def test_names_and_terms_that_hold_a_stop_word_stay_whole(method, whole, piece):
    found = everything(f"قرأنا بحثا في {whole}. هل {whole} أم غيره؟", method=method)
    assert len(found[whole].occurrences) == 2
    assert piece not in found
    assert not any(phrase.endswith(" أم") for phrase in found)


def test_labels_and_formulas_are_not_suggested():
    text = f"{PLAIN}\nقال المؤلف رحمه الله، ثم صدر قانون رقم 12.\nالكلمات المفتاحية: الطاقة الشمسية، الاقتصاد الأخضر"
    assert not {"رحمه الله", "قانون رقم", "الكلمات المفتاحية"} & {each.phrase for each in extract(text, top=20)}
    assert "الإنجليزية" not in {each.phrase for each in extract("الذئب (بالإنجليزية: Wolf) حيوان مفترس.")}
    assert extract("الكلمات المفتاحية مهمة. نختار الكلمات المفتاحية. " * 2)[0].phrase == "الكلمات المفتاحية"


def test_listed_pairs_give_way_to_the_options():
    text = "يدرس علم النفس أثر فيتامين د."
    assert "فيتامين" in everything(text, max_words=1)
    assert not any("علم" in phrase.split()[-2:] for phrase in everything(text, added_stop_words={"علم", "النفس"}))


@pytest.mark.parametrize("phrase", ["إضراب عام", "إنشاء اللهجات"])
def test_a_term_that_only_looks_like_boilerplate_stays(phrase):
    assert extract(f"بدأ {phrase} 1936. قرأنا عن {phrase}. سمعنا عن {phrase}.")[0].phrase == phrase
