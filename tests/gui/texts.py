"""Short texts to open."""

from collections.abc import Mapping
from pathlib import Path

ARTICLES = {
    "1-energy.txt": "الطاقة الشمسية مصدر نظيف. تحول الألواح الزجاجية ضوء النهار إلى كهرباء. "
    "تنتشر الطاقة الشمسية في الصحراء، وتخزن البطاريات الحديثة فائض الإنتاج. نهتم بالطاقة الشمسية.",
    "2-library.txt": "المكتبة الوطنية تحفظ المخطوطات القديمة. يزور الباحثون المكتبة الوطنية كل يوم. "
    "يشرح المُعَلِّمُ فهرس الكتب، وتضيء الطاقة الشمسية قاعة القراءة.",
    "3-farming.txt": "زراعة القمح مهنة قديمة. تحتاج زراعة القمح إلى مياه الري. يحصد الفلاح سنابل الشعير في الصيف.",
}


def write(folder: Path, texts: Mapping[str, str]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())
    return folder
