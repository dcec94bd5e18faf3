import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from reading import EXPECTED, SAMPLES, refusal, speech, texts

from counselsum.pipelines.cues import MAX_SIZE
from counselsum.pipelines.transcripts import read_transcript

NAMES = {"therapist": "Maren Holloway", "client": "Tomás Ferreira"}
ROWS = [[f"0:{index:02}", NAMES[turn["speaker"]], turn["text"]] for index, turn in enumerate(EXPECTED)]
LINES = [f"{name}: {text}" for _, name, text in ROWS]
SUMMARY = ["Summary", "Tomás Ferreira reported a secret.", "Next steps"]


def word_file(folder, *blocks):
    """A block is a paragraph, XML, or the rows of a table."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(0, len(block[0]))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
        elif block.startswith("<"):
            document.element.body[-1].addprevious(parse_xml(block.replace(">", f" {nsdecls('w')}>", 1)))
        else:
            document.add_paragraph(block.removeprefix("* "), "List Bullet" if block.startswith("* ") else None)
    document.save(folder / "session.docx")
    return folder / "session.docx"


def excel_file(folder, *sheets):
    workbook = openpyxl.Workbook()
    for rows in sheets:
        sheet = workbook.create_sheet()
        for row in rows:
            sheet.append(row)
    workbook.save(folder / "session.xlsx")
    return folder / "session.xlsx"


@pytest.mark.parametrize(
    "blocks",
    [
        ["Session 4", [["Date", "12 May"], ["Room", "2"]], [["Time", "Speaker", "Text"], *ROWS]],
        [*SUMMARY, "Transcript", [row[1:] for row in ROWS]],
        [[["Time", "Who", "Said"], *ROWS[:7]], "", [["Time", "Who", "Said"], *ROWS[7:]]],
        [[[f"{name}\n{time}", text] for time, name, text in ROWS]],
        [[[line] for line in LINES]],
        [*SUMMARY, "* Tomás Ferreira: keep a diary.", *LINES],
        [*SUMMARY, "Tomás Ferreira: keep a diary.", "📖 Transcript", "May 12, 2026", *LINES],
        [*SUMMARY, *(f"{name}   {time}\n{text}" for time, name, text in ROWS)],
    ],
)
def test_word_layouts(blocks, tmp_path):
    assert speech(read_transcript(word_file(tmp_path, *blocks))) == EXPECTED


def test_tracked_changes_are_accepted(tmp_path):
    def run(text, tag="t"):
        return f'<w:r><w:{tag} xml:space="preserve">{text}</w:{tag}></w:r>'

    path = word_file(
        tmp_path,
        f"<w:sdt><w:sdtContent><w:p>{run('T: Go on.')}</w:p></w:sdtContent></w:sdt>",
        f"<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{run('C: I do ')}<w:ins>{run('not sl')}</w:ins></w:p>",
        f"<w:p><w:del>{run('always', 'delText')}</w:del><w:moveFrom>{run('well')}</w:moveFrom>{run('eep ')}"
        f"<w:moveTo>{run('well.')}</w:moveTo></w:p>",
    )
    assert texts(path) == ["Go on.", "I do not sleep well."]


def test_speech_beside_a_table_is_not_dropped(tmp_path):
    assert "outside the table" in refusal(word_file(tmp_path, ROWS, "I have a secret."))


@pytest.mark.parametrize(
    "sheets",
    [
        [
            [["Codes"], ["A", "Open question"]],
            [["Session 4"], [], [None, "TIME", "Who", "Said"], *([None, *row] for row in ROWS)],
        ],
        [ROWS],
        [[[line] for line in LINES]],
    ],
)
def test_excel_layouts(sheets, tmp_path):
    assert speech(read_transcript(excel_file(tmp_path, *sheets))) == EXPECTED


def test_refusals(tmp_path):
    assert "2 sheets" in refusal(excel_file(tmp_path, ROWS, ROWS))
    assert "no header row" in refusal(excel_file(tmp_path, [["Secret", "Cost"], ["Rent", 900]]))
    assert "no header row" in refusal(excel_file(tmp_path, [["Time", "Speaker", "Coder notes"], *ROWS]))
    assert "empty" in refusal(excel_file(tmp_path)) and "empty" in refusal(word_file(tmp_path))

    path = tmp_path / "other.docx"
    path.write_bytes((SAMPLES / "teams.docx").read_bytes()[:-100])
    assert "damaged" in refusal(path)
    path.write_bytes(b"\xd0\xcf\x11\xe0secret")
    assert "password" in refusal(path)
    for member, size, cause in [
        ("word/a.xml", MAX_SIZE + 1, "unpacked"),
        ("word/a.xml", 1, "damaged"),
        ("a", 1, "archive"),
    ]:
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(member, bytes(size))
        assert cause in refusal(path)
