"""Read a Word document's paragraphs and tables, with its tracked changes accepted."""

from collections.abc import Iterator
from io import BytesIO
from typing import Any

from .cues import Cue, check_size, clean_text, collapse, load_parser
from .reader_captions import is_captions, read_captions
from .reader_layouts import recurring_labels, split_lines
from .reader_margins import refuse_speech
from .reader_table import Row, read_table
from .reader_text import is_product_line, read_rows

Block = tuple[str, str] | list[Row]  # a line with its place, or a table

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {f"{_W}tab": "\t", f"{_W}ptab": "\t", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_NOT_SHOWN = {
    *(f"{_W}{name}" for name in ("del", "moveFrom", "pPr", "rPr")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",  # a second copy of a text box
}


def load_blocks(file: BytesIO) -> list[Block]:
    # python-docx's own `text` leaves out tracked insertions and content controls, so its tree is walked instead.
    body = load_parser("docx", "python-docx").Document(file).element.body
    blocks: list[Block] = []
    tables, unfinished = 0, []
    for number, element in enumerate(_children(body, "p", "tbl"), 1):
        if element.tag == f"{_W}tbl":
            tables += 1
            rows = enumerate(_children(element, "tr"), 1)
            blocks.append([(f"table {tables}, row {index}", _cells(row)) for index, row in rows])
            continue
        unfinished.append(_text(element))
        if unfinished[-1].endswith("\n") or element.getnext() is None or element.getnext().tag != f"{_W}p":
            place = f"paragraph {number - tables}"
            bullet = "• " if element.find(f"{_W}pPr/{_W}numPr") is not None or _is_list_style(element) else ""
            lines = filter(str.strip, clean_text("".join(unfinished)).split("\n"))
            blocks += ((place, line if index else bullet + line) for index, line in enumerate(lines))
            unfinished = []
    check_size(lines=sum(len(block) if isinstance(block, list) else 1 for block in blocks))
    return blocks


def read_blocks(blocks: list[Block]) -> list[Cue]:
    tables = [read_table(block) if isinstance(block, list) else None for block in blocks]
    outside = [row for block, cues in zip(blocks, tables, strict=True) if cues is None for row in _lines(block)]
    in_tables = [cue for cues in tables for cue in cues or ()]
    if in_tables and len(recurring_labels(split_lines(outside))) < 2:
        rows = [(place, collapse(line)) for place, line in outside if not is_product_line(line)]
        refuse_speech(rows, "outside the table of turns")
        return in_tables
    rows = [row for block in blocks for row in _lines(block)]
    text = "\n".join(line for _, line in rows)
    return read_captions(text) if is_captions(text) else read_rows(rows)


def _lines(block: Block) -> list[tuple[str, str]]:
    if not isinstance(block, list):
        return [block]
    lines = []
    for place, cells in block:
        filled = [cell for cell in cells if cell]
        filled[:-1] = [cell.replace("\n", "\t") for cell in filled[:-1]]  # a name above its time
        is_pair = len(filled) == 2 and ":" not in filled[0].removesuffix(":")
        text = f"{filled[0].removesuffix(':')}: {filled[1]}" if is_pair else "\t".join(filled)
        lines += [(place, line) for line in text.split("\n") if line.strip()]
    return lines


def _children(parent: Any, *names: str) -> Iterator[Any]:
    """The nearest elements of these names, through wrappers such as content controls."""
    for child in parent:
        if child.tag in [_W + name for name in names]:
            yield child
        elif child.tag not in _NOT_SHOWN:
            yield from _children(child, *names)


def _cells(row: Any) -> list[str]:
    cells = []
    for cell in _children(row, "tc"):
        span = cell.find(f"{_W}tcPr/{_W}gridSpan")
        columns = 1 if span is None else min(int(span.get(f"{_W}val")), 63)  # Word's most
        cells += [clean_text(_text(cell)).strip(), *[""] * (columns - 1)]
    return cells


def _text(element: Any) -> str:
    if element.tag in _NOT_SHOWN:
        return ""
    if element.tag == f"{_W}t":
        return element.text or ""
    text = _CHARACTERS.get(element.tag, "") + "".join(map(_text, element))
    # A paragraph whose end is deleted runs on into the next.
    ends_line = element.tag == f"{_W}p" and element.find(f"{_W}pPr/{_W}rPr/{_W}del") is None
    return f"{text}\n" if ends_line else text


def _is_list_style(paragraph: Any) -> bool:
    style = paragraph.find(f"{_W}pPr/{_W}pStyle")
    return style is not None and style.get(f"{_W}val", "").startswith("ListBullet")
