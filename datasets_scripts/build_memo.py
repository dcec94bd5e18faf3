"""Read MEMO, the counseling summarization set of Srivastava et al. (2022), from your own copy.

    python build_memo.py MEMO_FOLDER [OUTPUT_FOLDER]

prints the count of each label and, given an output folder, writes Parquet files that `datasets.load_dataset` opens.
In Python, `load_memo(folder)` builds the splits in memory. This file needs only `datasets`.

It was written from descriptions of the layout and has not met the real set. Check `LABELS` against your copy.
"""

import argparse
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from datasets import ClassLabel, Dataset, DatasetDict, Features, List, Value

Row = dict[str, Any]
Labels = Mapping[str, str | None]

HOW_TO_ASK = (
    "MEMO's authors give it on request: fill in the form at https://github.com/LCS2-IIITD/MEMO and email them. "
    "Then name the folder that holds Train, Validation and Test"
)
COMPONENTS = ["SH", "PD", "RT", "DF"]
# A guess, since no source gives the mapping: the first two are likely, the others weak.
LABELS: Labels = {"symp/reasoning": "SH", "inactive": "DF", "story": "PD", "routine": "RT"}
LABELS_FILE = "labels.json"
SPLIT_FOLDERS = {"train": "train", "validation": "validation|valid|val", "test": "test"}
# Rows that are not speech: the marker is in `Utterance`, and the value in `Sub topic`.
MARKERS = {"summary": "summary", "primarytopic": "primary_topic", "secondarytopic": "secondary_topic"}
COLUMNS = ("Utterance", "Sub topic", "Type")
LABEL_LIKE = re.compile(r"[\w/&+,-]{1,30}( [\w/&+,-]{1,20}){0,2}")
FEATURES = Features(
    {
        "id": Value("string"),
        "turns": List(
            {
                "speaker": Value("string"),
                "text": Value("string"),
                "component": ClassLabel(names=COMPONENTS),
                "sub_topic": Value("string"),
                "dialogue_act": Value("string"),
                "emotion": Value("string"),
            }
        ),
        **{column: Value("string") for column in MARKERS.values()},
    }
)


class MemoError(ValueError):
    """The message is one line, and holds nothing that was said in a session."""


def load_memo(data_dir: str | Path, labels: Labels | None = None) -> DatasetDict:
    """The splits, in memory: nothing is cached, so an edited file is always read again."""
    splits: dict[str, list[Row]] = {}
    for split, row in read_sessions(data_dir, labels):
        splits.setdefault(split, []).append(row)
    return DatasetDict({split: Dataset.from_list(rows, features=FEATURES) for split, rows in splits.items()})


def read_sessions(data_dir: str | Path | None, labels: Labels | None = None) -> Iterator[tuple[str, Row]]:
    """Each session, after the name of its split."""
    files, mapping = session_files(data_dir), label_mapping(data_dir, labels)
    for split, paths in files.items():
        for path in paths:
            yield split, _session(path, mapping)


def session_files(data_dir: str | Path | None) -> dict[str, list[Path]]:
    """Each split's files, from the least deeply nested folder of its name. `Train` comes before `Train_Emo`."""
    if data_dir is None:
        raise MemoError(f"MEMO cannot be downloaded. {HOW_TO_ASK}")
    paths = [path for path in Path(data_dir).expanduser().rglob("*.[cC][sS][vV]") if not path.name.startswith(".")]
    files = {}
    for split, names in SPLIT_FOLDERS.items():
        folders = {path.parent for path in paths if re.fullmatch(f"({names})(emo)?", _key(path.parent.name))}
        if folders:
            nearest = min(folders, key=lambda folder: (len(folder.parts), len(folder.name), folder))
            files[split] = sorted((path for path in paths if path.parent == nearest), key=_number_order)
    if not files:
        raise MemoError(f"No MEMO sessions in {data_dir}. {HOW_TO_ASK}")
    return files


def label_mapping(data_dir: str | Path | None, labels: Labels | None = None) -> dict[str, str | None]:
    """`LABELS`, overridden by the folder's `labels.json` and then by `labels`. None leaves a turn unlabelled."""
    path = Path(data_dir or ".").expanduser() / LABELS_FILE
    try:
        stored = {**json.loads(path.read_bytes())} if path.is_file() else {}
    except (TypeError, ValueError):
        raise MemoError(f'{path} must be a JSON object, such as {{"story": "PD"}}') from None
    layers = ({name: name for name in COMPONENTS}, LABELS, stored, labels or {})
    mapping = {_key(label): component for layer in layers for label, component in layer.items()}
    if any(component not in (*COMPONENTS, None) for component in mapping.values()):
        raise MemoError(f"A label can map only to {', '.join(COMPONENTS)} or null")
    return mapping


def _session(path: Path, mapping: Labels) -> Row:
    turns = []
    values: dict[str, list[str]] = {column: [] for column in MARKERS.values()}
    for place, cells in _records(path):
        text, label, code = (cells[_key(column)] for column in COLUMNS)
        has_speaker = code.upper() in ("T", "P")
        # Someone may really say just "Summary".
        if _key(text) in MARKERS and not (has_speaker and _key(label) in mapping):
            values[MARKERS[_key(text)]].append(label)
        elif text:
            if label and _key(label) not in mapping:
                raise MemoError(f"{place}: {_unknown_label(label, has_speaker)}")
            turns.append(
                {
                    "speaker": "therapist" if code.upper() in ("T", "THERAPIST") else "client",
                    "text": text,
                    "component": mapping[_key(label)] if label else None,
                    "sub_topic": label,
                    "dialogue_act": cells.get("dialogueact", cells.get("dialogact", "")),
                    "emotion": cells.get("emotion", ""),
                }
            )
    if not turns:
        raise MemoError(f"{path} holds no speech")
    stated = {column: " ".join(filter(None, dict.fromkeys(parts))) for column, parts in values.items()}
    return {"id": f"memo-{path.stem.rpartition(' - ')[2]}", "turns": turns, **stated}


def _unknown_label(label: str, has_speaker: bool) -> str:
    """In a damaged row the cell can hold speech or a summary, which must not be repeated."""
    if has_speaker and LABEL_LIKE.fullmatch(label):
        return f"unknown label {label!r}; map it to {', '.join(COMPONENTS)} or null in the folder's {LABELS_FILE}"
    return "Sub topic holds no known label, and the row is not a summary or a topic"


def _records(path: Path) -> Iterator[tuple[str, dict[str, str]]]:
    rows = csv.reader(io.StringIO(_decode(path.read_bytes()), newline=""), strict=True)
    try:
        header = [_key(name) for name in next(rows, [])]
        if missing := [column for column in COLUMNS if _key(column) not in header]:
            raise MemoError(f"{path} has no column {missing[0]!r}")
        for row in rows:
            place = f"{path}, line {rows.line_num}"
            # A copy that went through pandas has "nan" for an empty cell.
            cells = ["" if cell.strip() in ("nan", "NaN") else cell.strip() for cell in row]
            if any(cells[len(header) :]):
                raise MemoError(f"{place}: more cells than columns")
            yield place, dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise MemoError(f"{path}, line {rows.line_num}: {error}") from None


def _decode(content: bytes) -> str:
    """The encoding is not documented; a spreadsheet writes one of these two."""
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _key(name: str) -> str:
    return re.sub(r"[\s_]", "", name).casefold()


def _number_order(path: Path) -> tuple[list[int], str]:
    return [int(number) for number in re.findall(r"\d+", path.stem)], path.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data_dir", nargs="?", type=Path, help="the folder that holds Train, Validation and Test")
    parser.add_argument("output", nargs="?", type=Path, help="a new folder for the Parquet files")
    arguments = parser.parse_args()
    try:
        splits = load_memo(arguments.data_dir)
        if arguments.output:
            arguments.output.mkdir(mode=0o700, parents=True)
    except (MemoError, OSError) as error:
        parser.exit(1, f"{error}\n")

    for split, rows in splits.items():
        print(f"{split}: {len(rows)} sessions, {sum(not summary for summary in rows['summary'])} without a summary")
        counts = Counter((turn["sub_topic"], turn["component"]) for turns in rows["turns"] for turn in turns)
        for (label, component), count in counts.most_common():
            print(f"  {label or '(empty)'} -> {'unlabelled' if component is None else COMPONENTS[component]}: {count}")
        if arguments.output:
            rows.to_parquet(arguments.output / f"{split}.parquet")


if __name__ == "__main__":
    main()
