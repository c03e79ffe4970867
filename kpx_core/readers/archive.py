"""The ZIP container of DOCX, XLSX, ODT and EPUB files. Nothing is unpacked to disk."""

import zipfile

from kpx_core.errors import KpxError
from kpx_core.readers import limits
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.formats import mistaken_format

_FOLDERS = {"word/": ".docx", "xl/": ".xlsx", "ppt/": ".pptx", "META-INF/container.xml": ".epub"}
_MEDIA_TYPES = {b"opendocument.text": ".odt", b"opendocument.spreadsheet": ".ods", b"opendocument.pres": ".odp"}
_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".emf", ".wmf", ".mp3", ".mp4", ".wav")
_ENCRYPTED = 0x1


def _kind(archive: zipfile.ZipFile) -> str:
    parts = archive.namelist()
    if "mimetype" in parts:
        with archive.open("mimetype") as file:
            media_type = file.read(100)
        for mark, suffix in _MEDIA_TYPES.items():
            if mark in media_type:
                return suffix
    return next((suffix for start, suffix in _FOLDERS.items() if any(p.startswith(start) for p in parts)), ".zip")


def kind_of_archive(path: str) -> str:
    """The suffix that a ZIP file ought to have."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _kind(archive)
    except Exception:  # zipfile and its codecs raise a dozen kinds for damage.
        return ".zip"


class Archive(zipfile.ZipFile):
    """An archive of the expected kind that is within the limits."""

    def __init__(self, path: str, name: str, suffix: str, limit: int = limits.UNPACKED_BYTES) -> None:
        super().__init__(path)
        self._limit = self._left = limit
        self._name = name
        try:
            self._check(path, suffix)
        except BaseException:
            self.close()
            raise

    def _check(self, path: str, suffix: str) -> None:
        parts = self.infolist()
        if len(parts) > limits.ARCHIVE_PARTS:
            raise KpxError(ReadFault.TOO_MANY_PARTS, path=self._name, limit=limits.ARCHIVE_PARTS)
        if any(part.flag_bits & _ENCRYPTED for part in parts):
            raise KpxError(ReadFault.LOCKED, path=self._name)
        if sum(part.file_size for part in parts if not part.filename.lower().endswith(_MEDIA)) > self._limit:
            raise self._too_large()
        if (found := _kind(self)) != suffix:
            raise mistaken_format(path, self._name, found)

    def _too_large(self) -> KpxError:
        return KpxError(ReadFault.UNPACKS_TOO_LARGE, path=self._name, megabytes=self._limit // limits.MB)

    def has(self, part: str) -> bool:
        return part in self.NameToInfo

    def part(self, part: str) -> bytes:
        """Unpack no more than the declared size, which counts towards the limit each time that it is asked for."""
        size = self.getinfo(part).file_size
        self._left -= size
        if self._left < 0:
            raise self._too_large()
        with self.open(part) as file:
            return file.read(size + 1)
