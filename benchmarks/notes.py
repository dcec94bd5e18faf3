"""Write a model's notes for the 20 development conversations, and score them against the therapists' with ROUGE."""

import argparse
import json
from pathlib import Path
from statistics import fmean

from counselsum.datasets_scripts import load_dataset
from counselsum.metrics.overlap import rouge
from counselsum.pipelines.loading import load_pipeline


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="consum")
    parser.add_argument("--format", default="soap")
    parser.add_argument("--data-dir", type=Path)
    parser.add_argument("--output", type=Path, required=True, help="a JSON file of the notes, for rating.py")
    arguments = parser.parse_args()

    rows = list(load_dataset("tn-eval", arguments.data_dir)["validation"])
    notes = load_pipeline(arguments.model)
    records = notes([row["turns"] for row in rows], format=arguments.format)
    sentences = [[statement["text"] for statement in record["statements"]] for record in records]
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_text(json.dumps(dict(zip([row["id"] for row in rows], sentences, strict=True)), indent=1))

    texts = [" ".join(note) for note in sentences]
    scores = rouge(texts, [row["summary"] for row in rows]) | {"words": fmean(len(text.split()) for text in texts)}
    print(*(f"{name} {value:.1f}" for name, value in scores.items()), sep="\n")


if __name__ == "__main__":
    main()
