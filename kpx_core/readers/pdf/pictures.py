"""A page of a PDF or of a scan as a picture, for OCR and for the reader."""

import io

import pypdfium2
from PIL import Image, ImageOps

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.formats import HEAD_BYTES
from kpx_core.readers.pdf.page import Page

MAX_PIXELS = 20_000_000
PAGE_POINTS = 595
"""The width that a picture is taken to have, since few say their true size."""
SMALLEST_SCAN = 200
"""In pixels. A narrower picture is an icon."""


def picture_pages(path: str, name: str) -> list[Page]:
    with Image.open(path) as image:
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        if count > limits.PAGES:
            raise KpxError(ReadFault.TOO_MANY_PAGES, path=name, pages=count, limit=limits.PAGES)
        image.load()
        return [Page([], PAGE_POINTS, is_picture=image.width >= SMALLEST_SCAN)] * count


def render(path: str, index: int, dots_per_inch: float, *, is_grey: bool) -> tuple[Image.Image, float]:
    """The picture, and its pixels to a point."""
    with open(path, "rb") as file:
        is_pdf = b"%PDF-" in file.read(HEAD_BYTES)
    if is_pdf:
        with pypdfium2.PdfDocument(path) as document:
            width, height = document[index].get_size()
            scale = min(dots_per_inch / 72, (MAX_PIXELS / (width * height)) ** 0.5)
            return document[index].render(scale=scale, grayscale=is_grey, may_draw_forms=False).to_pil().copy(), scale
    with Image.open(path) as opened:
        opened.seek(index)
        image = ImageOps.exif_transpose(opened)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    elif image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 256)
    image = image.convert("L" if is_grey else "RGB")
    longest = round(2 * PAGE_POINTS * dots_per_inch / 72)
    image.thumbnail((longest, longest))
    return image, image.width / PAGE_POINTS


def page_as_png(path: str, name: str, index: int, dots_per_inch: float) -> bytes:
    data = io.BytesIO()
    render(path, index, dots_per_inch, is_grey=False)[0].save(data, "PNG", compress_level=1)
    return data.getvalue()
