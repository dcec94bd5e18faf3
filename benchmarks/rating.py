"""Blind rating of notes (docs/results.md): `pack` shuffles them for raters, and `tally` counts the verdicts."""

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from pathlib import Path
from string import ascii_uppercase

from counselsum.datasets_scripts import load_dataset

VERDICTS = ("supported", "wrong", "invented", "garbled")


def pack(folder: Path, note_files: list[Path], data_dir: Path | None) -> None:
    """Raters get `folder`/blind alone. Llama 3.1 70B's notes are always among the systems."""
    systems = {file.stem: json.loads(file.read_text()) for file in note_files}
    (folder / "blind").mkdir(parents=True)
    key = {}
    for row in load_dataset("tn-eval", data_dir)["validation"]:
        llama = " ".join(" ".join(row["notes"]["llama"].values()).split())
        notes = [(system, by_id[row["id"]]) for system, by_id in systems.items() if row["id"] in by_id]
        notes.append(("llama-3.1-70b", re.split(r"(?<=[.?!]) (?=[A-Z])", llama)))
        random.Random(row["id"]).shuffle(notes)
        lettered = dict(zip(ascii_uppercase, notes, strict=False))
        key[row["id"]] = {
            letter: {"system": system, "sentences": len(note)} for letter, (system, note) in lettered.items()
        }
        files = {
            "transcript": [f"{turn['speaker']}: {turn['text']}" for turn in row["turns"]],
            "notes": [
                f"{letter}{n} {text}" for letter, (_, note) in lettered.items() for n, text in enumerate(note, 1)
            ],
        }
        for name, lines in files.items():
            (folder / "blind" / f"{row['id']}.{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / "key.json").write_text(json.dumps(key))


def unblind(folder: Path) -> list[dict]:
    """Reads blind/<id>.verdicts.json: {"facts": [...], "notes": {letter: {"verdicts", "covered", "usable"}}}."""
    ratings = []
    for conversation, letters in json.loads((folder / "key.json").read_text()).items():
        rated = json.loads((folder / "blind" / f"{conversation}.verdicts.json").read_text())
        for letter, note in letters.items():
            rating = rated["notes"][letter]
            if len(rating["verdicts"]) != note["sentences"] or not set(rating["verdicts"]) <= set(VERDICTS):
                raise ValueError(f"{conversation}, note {letter}: each sentence needs one verdict.")
            ratings.append({"id": conversation, "system": note["system"], "facts": len(rated["facts"])} | rating)
    return ratings


def tally(ratings: list[dict]) -> None:
    totals: dict[str, Counter] = defaultdict(Counter)
    for rating in ratings:
        totals[rating["system"]].update(rating["verdicts"])
        totals[rating["system"]].update(
            notes=1, facts=rating["facts"], covered=len(rating["covered"]), usable=rating["usable"]
        )
    for system, total in sorted(totals.items()):
        sentences = sum(total[verdict] for verdict in VERDICTS)
        shares = ", ".join(f"{verdict} {total[verdict] / sentences:.1%}" for verdict in VERDICTS)
        coverage, usable = total["covered"] / total["facts"], total["usable"] / total["notes"]
        print(f"{system}: {sentences} sentences, {shares}; coverage {coverage:.1%}; usable {usable:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["pack", "tally"])
    parser.add_argument("path", type=Path, help="the round's folder; for tally, its verdicts.jsonl will do")
    parser.add_argument("notes", type=Path, nargs="*", help="for pack: files from notes.py, named after their systems")
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()

    path = arguments.path
    if arguments.action == "pack":
        pack(path, arguments.notes, arguments.data_dir)
        return
    if path.is_dir():
        (path / "verdicts.jsonl").write_text("".join(f"{json.dumps(rating)}\n" for rating in unblind(path)))
        path /= "verdicts.jsonl"
    tally([json.loads(line) for line in path.read_text().splitlines()])


if __name__ == "__main__":
    main()
