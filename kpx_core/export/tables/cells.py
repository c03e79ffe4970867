"""Cells of a CSV file that a spreadsheet must not run."""

# A spreadsheet may skip white space before the sign, and East Asian editions also take the full-width signs.
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def as_text(cell: str) -> str:
    """Put an apostrophe before a user's text that a spreadsheet would take for a formula. Not for numbers."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) or cell.startswith(("\t", "\r")) else cell
