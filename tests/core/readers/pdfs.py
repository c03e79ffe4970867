"""PDFs with a text layer that a test lays out line by line, and scans."""

import io
import textwrap
from functools import cache

SIZE, ADVANCE, PITCH = 12, 6, 18
WIDTH, HEIGHT = 595, 842


def column(text, right=540, top=130, letters=80):
    """Wrap each line of a text into (text, right edge, depth) rows."""
    lines = [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, letters)]
    return [(line, right, top + PITCH * index) for index, line in enumerate(lines)]


def pdf(*pages, is_right_to_left=True, drawing=""):
    """The glyphs are blank boxes of one width, and a map says which letter each one stands for."""
    letters = sorted({letter for page in pages for text, *_ in page for letter in text} - {" "})
    codes = {" ": 32} | {letter: 33 + index for index, letter in enumerate(letters)}
    entries = "".join(f"1 beginbfchar <{code:02x}> <{ord(letter):04x}> endbfchar\n" for letter, code in codes.items())
    names = "".join(f"/g{code}" for code in codes.values())
    glyphs = "".join(f"/g{code} 5 0 R" for code in codes.values())
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{' '.join(f'{6 + 2 * n} 0 R' for n in range(len(pages)))}]>>",
        f"<</Type/Font/Subtype/Type3/FontBBox[0 0 500 700]/FontMatrix[.001 0 0 .001 0 0]/CharProcs<<{glyphs}>>"
        f"/Encoding<</Differences[32{names}]>>/FirstChar 32/LastChar {31 + len(codes)}"
        f"/Widths[{'500 ' * len(codes)}]/ToUnicode 4 0 R>>",
        _stream(f"begincmap\n1 begincodespacerange <00> <ff> endcodespacerange\n{entries}endcmap"),
        _stream("500 0 0 0 500 700 d1"),
    ]
    for page in pages:
        content = drawing
        for text, right, depth in page:
            shown = bytes(codes[letter] for letter in (text[::-1] if is_right_to_left else text)).hex()
            left = right - ADVANCE * len(text) if is_right_to_left else WIDTH - right
            content += f"BT /F {SIZE} Tf {left} {HEIGHT - depth} Td <{shown}> Tj ET\n"
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 {WIDTH} {HEIGHT}]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(_stream(content))
    parts, index, offset = ["%PDF-1.4\n"], "", 9
    for number, body in enumerate(objects, 1):
        index += f"{offset:010} 00000 n \n"
        parts.append(f"{number} 0 obj\n{body}\nendobj\n")
        offset += len(parts[-1])
    count = len(objects) + 1
    trailer = f"xref\n0 {count}\n0000000000 65535 f \n{index}trailer<</Size {count}/Root 1 0 R>>\nstartxref\n{offset}\n"
    return ("".join(parts) + trailer + "%%EOF\n").encode()


def _stream(content):
    return f"<</Length {len(content)}>>\nstream\n{content}\nendstream"


@cache
def scan(text):
    """A page that is only a picture of the text."""
    from matplotlib.figure import Figure
    from PIL import Image

    figure = Figure((WIDTH / 72, HEIGHT / 72), dpi=150)
    for line, right, depth in column(text, letters=70):
        figure.text(right / WIDTH, 1 - depth * 1.4 / HEIGHT, line, ha="right", size=13)
    picture, data = io.BytesIO(), io.BytesIO()
    figure.savefig(picture, format="png")
    Image.open(picture).convert("L").save(data, "PDF", resolution=150, quality=90)
    return data.getvalue()


def combined(*files, overlay=None, rotation=0, password=None):
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter()
    for file in files:
        writer.append(io.BytesIO(file))
    if overlay:
        writer.pages[0].merge_page(PdfReader(io.BytesIO(overlay)).pages[0])
    writer.pages[0].rotate(rotation)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()
