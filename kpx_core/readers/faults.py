"""What can go wrong in reading, and the stages that progress reports name."""

from collections.abc import Iterable

from kpx_core.errors import KpxError, Message


class ReadingStage(Message):
    FINDING = "Looking for documents"
    READING = "Reading"
    RECOGNISING = "Recognising scanned pages"


class ReadFault(Message):
    MISSING = "{path} was not found. Check the name and the folder."
    CANNOT_OPEN = "{path} could not be opened ({reason}). Check that you may read it and that it is not in use."
    NO_DOCUMENTS = "{path} holds no documents. Choose text, PDF, Word, web, table or catalogue files."
    GOLD_ONLY = "{path} is a list of gold phrases, not a document. Open the document of the same name."
    OWN_RESULT = "{path} holds results that KPX wrote, not documents, and was passed over. Keep it in another folder."
    EMPTY = "{path} is empty. Copy or download it again."
    DAMAGED = "{path} is damaged or cut short. Copy it again, or save it again from the program that made it."
    LOCKED = "{path} is locked with a password. Save a copy without the password, and open that."
    PROTECTED = "{path} is locked by copy protection (DRM). Open a copy that has none."
    MISNAMED = "{path} is really a {suffix} file. Rename it so that it ends in {suffix}, and open it again."
    NOT_AS_NAMED = "{path} is not a {suffix} file, whatever its name says. Give it its right extension."
    NOT_TEXT = "{path} does not hold readable text. If it is a text file, save it again as UTF-8."
    NOT_PLAIN = "{path} is not a plain text file, which is needed here. Save it as text."
    LETTERS_LOST = (
        "{path} has question marks where its letters were: the Arabic was lost when the file was saved. "
        "Save it again from the original, as UTF-8 or XLSX."
    )
    NEEDS_LIBREOFFICE = "{path} is an old Word file. Install LibreOffice so that KPX can read it, or save it as DOCX."
    VOCABULARY = "{path} is a vocabulary, not a document. Load it as a vocabulary."
    EMBEDDED = "{path} was read without the files that are embedded in it: {count}. Save them on their own."
    MISSING_CHAPTERS = "{path} was read without chapters that it lists and does not hold: {count}. Copy it again."
    PASSED_OVER = "{path} holds files that were not read, because KPX does not know their kind: {kinds}"
    ONLY_A_PICTURE = "{path} is a picture with no text that could be read, and was passed over."
    ARCHIVE = "{path} is an archive. Unpack it, and open the folder."
    UNSUPPORTED = "{path} is in a format that KPX does not read. Save it as DOCX, PDF or text."
    UNSUPPORTED_TABLE = "{path} is in a table format that KPX does not read. Save it as XLSX, CSV or JSON Lines."
    TOO_LARGE = "{path} is larger than the limit of {megabytes} MB. Split it into smaller files."
    UNPACKS_TOO_LARGE = "{path} unpacks to more than the limit of {megabytes} MB. Split it into smaller files."
    TOO_MANY_PARTS = "{path} holds more than the limit of {limit} parts. Split it into smaller files."
    TOO_MANY_PAGES = "{path} has {pages} pages, and the limit is {limit}. Split it into smaller files."
    FOLDER_TOO_DEEP = "{path} lies more than {limit} folders deep. Open it directly."
    NESTED_TOO_DEEP = "{path} has markup that is nested too deeply. Save it as plain text."
    TOO_SLOW = "{path} was given up after {seconds} seconds. Save it again, or split it into smaller files."
    CRASHED = "{path} stopped its reader, so it is damaged or needs too much memory. Save it again, or split it."


NOTICES = (ReadFault.PASSED_OVER, ReadFault.ONLY_A_PICTURE)
"""They are told, and are no failure."""


class OcrFault(Message):
    NO_ARABIC = (
        "{path} needs OCR, and Tesseract is installed without its Arabic model. Add ara.traineddata "
        "(on Debian: apt install tesseract-ocr-ara), and open it again."
    )
    NO_PERSIAN = (
        "{path} has scanned pages in Persian, and Tesseract is installed without its Persian model. "
        "Add fas.traineddata (on Debian: apt install tesseract-ocr-fas), and open it again."
    )
    NEEDED = (
        "{path} needs OCR, because it is scanned or its text layer is faulty. Install Tesseract with Arabic "
        "(on Debian: apt install tesseract-ocr tesseract-ocr-ara), and open it again."
    )
    NEEDED_FOR_PAGES = (
        "{path} was read without these pages, which need OCR: {pages}. Install Tesseract with Arabic "
        "(on Debian: apt install tesseract-ocr tesseract-ocr-ara), and open it again."
    )
    UNREADABLE = "{path} has no text that could be read, even by OCR. Scan it again, upright and at 300 dpi."
    UNREADABLE_PAGES = "{path} was read without these pages, on which OCR failed: {pages}. Scan them again at 300 dpi."


class TableFault(Message):
    NO_TEXT_COLUMN = "{path} has no column that is plainly the text. Choose one of these: {columns}"
    SEVERAL_COLUMNS = "{path} has several columns for one purpose. Choose one of these: {columns}"
    REPEATED_COLUMN = "{path} has more than one column named {column}. Rename all but one of them."
    NO_SUCH_COLUMN = "{path} has no column named {column}. Choose one of these: {columns}"
    NO_ROWS = "{path} has no rows to read. Put the names of the columns in one row, and a document in each row below."
    NOT_JSON = "{path}, line {line}, is not a JSON object. Write each document as one object on one line."
    NO_TEXT = "{path}, line {line}, has no text under {column}. Add the text, or remove the line."
    EXTRA_CELLS = "{path}, line {line}, has more cells than there are columns. Put quotation marks around its text."
    OPEN_QUOTE = "{path}, line {line}, has a quotation mark that is not closed. Close it, and double any inside a cell."
    ROW_TOO_LONG = "{path}, line {line}, is longer than the limit of {limit} characters. Split it into several rows."
    BAD_RECORD = "{path}, record {number}, is damaged or in an unknown encoding. Export it from the catalogue again."
    BAD_ENTRY = "{path}, line {line}, starts an entry that is damaged or has the key of another. Mend it."
    MORE_BAD_ROWS = "{path} has more rows that could not be read: {count}. Mend those above, and open it again."
    SHEET_LEFT_OUT = "{path} was read without its sheet {sheet}, which has no text column. Name that column text."


class AmbiguousColumns(KpxError):
    """A table that can be read once `Reading.columns` says which of `columns` fills `role`."""

    def __init__(self, cause: Message, names: Iterable[str] = (), role: str = "text", **fields: object) -> None:
        super().__init__(cause, role=role, **fields)
        self.columns = tuple(names)
        self.role = role


def printable(name: str) -> str:
    """Write out the bytes of a file name that is not valid Unicode, so that it can be shown and stored."""
    return name.encode(errors="backslashreplace").decode()


def cannot_open(name: str, error: OSError) -> KpxError:
    if isinstance(error, FileNotFoundError):
        return KpxError(ReadFault.MISSING, path=name)
    return KpxError(ReadFault.CANNOT_OPEN, path=name, reason=error.strerror or str(error))
