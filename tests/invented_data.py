"""Invented files in the layouts that the builders read."""

import csv
import json

from tiny import SESSION

SECRET = "Zanzibar"  # stands for something that a client said
SUMMARY = f"The patient stopped going to football. The patient left {SECRET}."
MEMO_HEADER = ["Utterance", "Sub topic", "ID", "Type", "Dialogue_Act", "Emotion"]
MEMO_LABELS = ["routine", "symp/reasoning", "inactive", "story", "routine", "story"]
MEMO_SPEECH = [
    [turn["text"], label, f"1_{index}", "T" if turn["speaker"] == "therapist" else "P", "gc", "0"]
    for index, (turn, label) in enumerate(zip(SESSION, MEMO_LABELS, strict=True))
]
MEMO_ROWS = [*MEMO_SPEECH, ["summary", SUMMARY], ["primary_topic", "sleep"], ["secondary_topic", "work"]]


def write_csv(path, rows, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def write_jsonl(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records))
    return path


def write_memo(folder):
    for number, split in enumerate(["Train", "Train", "Validation", "Test", "Test"], start=9):
        write_csv(folder / split / f"SummAnnotated - {number}.csv", [MEMO_HEADER, *MEMO_ROWS])
    return folder
