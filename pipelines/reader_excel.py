"""Read the sheet of an Excel workbook that holds the dialogue."""

from datetime import datetime, timedelta
from io import BytesIO

from .cues import Cue, TranscriptError, check_size, clean_text, load_parser
from .reader_table import NO_HEADER, Row, read_table
from .reader_text import read_rows

MAX_CELLS = 5_000_000


def load_sheets(file: BytesIO) -> list[list[Row]]:
    """The filled rows of each visible sheet."""
    workbook = load_parser("openpyxl", "openpyxl").load_workbook(file, read_only=True, data_only=True)
    sheets, cell_count = [], 0
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs declare fewer rows than they write
        rows = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            if (cell_count := cell_count + len(values) + 1) > MAX_CELLS:
                raise TranscriptError(f"is over the size limit of {MAX_CELLS:,} cells")
            if any(value is not None for value in values):
                rows.append((f"row {number}", values))
        # Cells share their strings, so a small file can hold any amount of text.
        check_size(sum(len(value) for _, values in rows for value in values if isinstance(value, str)), len(rows))
        width = max((len(values) for _, values in rows), default=0)
        if width * len(rows) > MAX_CELLS:
            raise TranscriptError(f"is over the size limit of {MAX_CELLS:,} cells")
        sheets.append([(place, [*map(_written, values), *[""] * (width - len(values))]) for place, values in rows])
    return sheets


def read_sheets(sheets: list[list[Row]]) -> list[Cue]:
    sheets = [rows for rows in sheets if rows]
    tables = [cues for rows in sheets if (cues := read_table(rows)) is not None]
    if (count := sum(map(bool, tables))) > 1:
        raise TranscriptError(f"has {count} sheets of turns; give one at a time")
    if tables or not sheets:
        return max(tables, key=len, default=[])
    if len(sheets) > 1 or any(sum(map(bool, cells)) > 1 for _, cells in sheets[0]):
        raise TranscriptError(NO_HEADER)
    # Text that was pasted into one column.
    return read_rows((place, line) for place, cells in sheets[0] for line in "".join(cells).split("\n"))


def _written(value: object) -> str:
    if isinstance(value, datetime):
        value = value.time()
    if isinstance(value, timedelta):
        value = value.total_seconds()
    return "" if value is None else clean_text(str(value).replace("_x000D_", ""))
