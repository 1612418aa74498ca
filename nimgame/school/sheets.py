"""Rows as a file that a spreadsheet opens."""

import csv
import io
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """CSV in which text stays text. Excel reads UTF-8 only if it is marked."""
    csv.writer(sheet := io.StringIO()).writerows(map(_as_text, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig", "replace")


def _as_text(cell: object) -> object:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell
