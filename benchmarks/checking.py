"""Score a model's verifier on the rated sentences, and its screen on the held-out exchanges and conversations."""

import argparse
from pathlib import Path
from typing import Any

from sklearn.metrics import roc_auc_score

from counselsum.datasets_scripts import load_dataset
from counselsum.datasets_scripts.labelled import CORPUS_DIR, anchored, read_jsonl
from counselsum.metrics.screening import screening_scores
from counselsum.pipelines.loading import load_pipeline
from counselsum.training.anchors import anchored_sentence


def verifier_auc(model: Any, processor: Any, conversations: list[dict]) -> float:
    dialogues = {row["id"]: processor.dialogue(row["turns"]) for row in conversations}
    rated, evidence = read_jsonl(CORPUS_DIR / "rated.jsonl"), []
    for sentence in rated:
        dialogue = dialogues[sentence["id"]]
        evidence.append(processor.evidence_script(dialogue, anchored_sentence(dialogue, anchored(sentence))))
    verdicts = model.verify(
        **processor.verifier_inputs(evidence, [sentence["text"] for sentence in rated]).to(model.device)
    )
    return roc_auc_score([s["verdict"] == "supported" for s in rated], [verdict.support for verdict in verdicts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="consum")
    parser.add_argument("--data-dir", type=Path)
    arguments = parser.parse_args()

    notes = load_pipeline(arguments.model)
    model, processor = notes.runner, notes.processor
    conversations = list(load_dataset("corpus", arguments.data_dir)["validation"])
    for name, rows in (("exchanges", load_dataset("exchanges")["validation"]), ("conversations", conversations)):
        pairs = ((row, processor.dialogue(row["turns"])) for row in rows)
        scores = screening_scores(
            (row, d, model.mentions(**processor.screen_inputs(d).to(model.device))) for row, d in pairs
        )
        print(name, *(f"{measure} {value:.3f}" for measure, value in scores.items()))
    print(f"verifier_auc {verifier_auc(model, processor, conversations):.3f}")


if __name__ == "__main__":
    main()
