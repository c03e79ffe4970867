"""The most that is read. docs/files.md states these to the user."""

MB = 1_000_000

TEXT_BYTES = 64 * MB
"""A text, Markdown or HTML file, or standard input."""
FILE_BYTES = 1_000 * MB
"""A PDF, DOCX, ODT, EPUB or XLSX file, with its pictures."""
RTF_BYTES = 256 * MB
TABLE_BYTES = 16_000 * MB
"""A CSV, TSV or JSON Lines file, before and after unpacking."""
ROW_CHARACTERS = 64_000_000
UNPACKED_BYTES = 256 * MB
"""The parts of a DOCX, ODT or EPUB file that are not pictures, sound or video."""
UNPACKED_WORKBOOK_BYTES = 2_000 * MB
ARCHIVE_PARTS = 20_000
PAGES = 5_000
FOLDER_DEPTH = 64
MARKUP_DEPTH = 2_000
REPORTED_ROWS = 100
"""Bad rows of one table that are reported one by one."""
WORKER_SECONDS = 300
"""How long a worker process may go without an answer."""
WORKER_BYTES = 6_000 * MB
