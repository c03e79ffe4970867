"""Small files of each format, and the ways to read them."""

import csv
import io
import json
import zipfile
from html import escape

from kpx_core.readers import Reading, read_documents

HEADING = "زراعة النخيل"
FIRST = (
    "يزرع الفلاحون النخيل في الواحات القريبة من النهر منذ زمن بعيد لأن الشجرة تتحمل الحرارة الشديدة وتحتاج إلى "
    "كمية قليلة من الماء في فصل الشتاء، ثم تجمع الأسرة الثمار في نهاية الصيف وتنقلها إلى السوق الكبير في المدينة."
)
SECOND = (
    "وتقدم الجمعية الزراعية النصائح إلى أصحاب المزارع الصغيرة عن طرق الري الحديثة ومكافحة الحشرات التي تصيب "
    "الأشجار، كما تساعد على تخزين المحصول في غرف باردة حتى يصل إلى الأسواق البعيدة في حالة جيدة طوال العام."
)
NOTE = "انظر سجل الجمعية"
TEXT = f"{HEADING}\n{FIRST}\n{SECOND}\n"
ROWS = [["id", "title", "text", "category", "keywords"], ["a", HEADING, FIRST, "زراعة", "النخيل؛ الواحات"]]

WORD_NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

_KNOWN = set(f"{TEXT} {NOTE} مجلة الفلاحة صفحة الفصل".replace("،", "").replace(".", "").split())


def are_known(words):
    return [word in _KNOWN for word in words]


def read(*paths, jobs=1, **choices):
    """Give the documents and the problems."""
    problems = []
    return list(read_documents(paths, Reading(**choices), on_problem=problems.append, jobs=jobs)), problems


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_files(folder, files, **choices):
    """Give the documents and the causes of the problems, both by file name."""
    documents, problems = read(write(folder, files), **choices)
    start = len(str(folder)) + 1
    assert all(problem.fields["path"] in str(problem) for problem in problems)
    return (
        {document.name[start:].replace("\\", "/"): document for document in documents},
        {problem.fields["path"][start:].replace("\\", "/"): problem.cause for problem in problems},
    )


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def word_paragraphs(text):
    return "".join(f"<w:p><w:r><w:t>{escape(line)}</w:t></w:r></w:p>" for line in text.splitlines())


def docx(body, prologue="", **parts):
    """Further parts are named by their kind, such as footnotes."""
    relations = "".join(f'<Relationship Type="{RELATION}/{kind}" Target="{kind}.xml"/>' for kind in parts)
    return zipped(
        {
            "word/document.xml": f"{prologue}<w:document {WORD_NAMESPACE}><w:body>{body}</w:body></w:document>",
            "word/_rels/document.xml.rels": f"<Relationships>{relations}</Relationships>",
            **{f"word/{kind}.xml": f"<w:part {WORD_NAMESPACE}>{xml}</w:part>" for kind, xml in parts.items()},
        }
    )


def odt(body, manifest=""):
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f'<content xmlns="urn:oasis:names:tc:opendocument:xmlns:text:1.0">{body}</content>',
        }
    )


def epub(chapters, extra=()):
    items = "".join(
        f'<item id="{n}" href="{name}" media-type="application/xhtml+xml"/>' for n, name in enumerate(chapters)
    )
    spine = "".join(f'<itemref idref="{n}"/>' for n in range(len(chapters)))
    page = '<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body>{}</body></html>'
    return zipped(
        {
            "mimetype": "application/epub+zip",
            "META-INF/container.xml": '<container><rootfile full-path="book/package.opf"/></container>',
            "book/package.opf": f"<package><manifest>{items}</manifest><spine>{spine}</spine></package>",
            **{f"book/{name}": page.format(body) for name, body in sorted(chapters.items()) if body},
            **dict(extra),
        }
    )


def html(text):
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())


def rtf_escaped(text):
    return "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text).replace("\n", "\\par ")


def delimited(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def json_lines(rows):
    return "".join(json.dumps(dict(zip(rows[0], row, strict=True)), ensure_ascii=False) + "\n" for row in rows[1:])


def xlsx(**sheets):
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def documents_of(text):
    """A text in each format but PDF, by suffix."""
    return {
        ".txt": text.encode(),
        ".md": text.replace("\n", "\n\n").encode(),
        ".html": html(text).encode(),
        ".rtf": ("{\\rtf1\\ansi " + rtf_escaped(text) + "}").encode(),
        ".docx": docx(word_paragraphs(text)),
        ".odt": odt(html(text)),
        ".epub": epub({"one.xhtml": html(text)}),
    }


def tables_of(rows):
    return {
        ".csv": delimited(rows).encode(),
        ".tsv": delimited(rows, "\t").encode(),
        ".jsonl": json_lines(rows).encode(),
        ".xlsx": xlsx(Sheet=rows),
    }
