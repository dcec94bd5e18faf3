"""Measure the role head on the corpus's validation split, with the labels hidden."""

import argparse
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from counselsum.datasets_scripts import load_dataset
from counselsum.dialogue import sentence_ranges
from counselsum.pipelines.role_head import shipped_head
from counselsum.pipelines.role_training import EXCERPT_TURNS, Conversation, excerpts
from counselsum.pipelines.transcripts import UnknownTherapist, to_turns

SWITCH_COSTS = (0.0, 0.25, 0.5, 1.0, 2.0)


def outcome(speech: Mapping[str, Iterable[str]]) -> str:
    """Of reading what each speaker says under a diarizer's numbers, in a shuffled order."""
    speakers = random.sample(list(speech), len(speech))
    turns = [
        {"speaker": f"SPEAKER_0{number}", "text": text}
        for number, speaker in enumerate(speakers)
        for text in speech[speaker]
    ]
    try:
        label = next(turn["label"] for turn in to_turns(turns) if turn["speaker"] == "therapist")
    except UnknownTherapist:
        return "unsure"
    return "right" if speakers[int(label[-1])] == "therapist" else "wrong"


def report(name: str, cases: Iterable[Mapping[str, Iterable[str]]]) -> None:
    counts = Counter(map(outcome, cases))
    print(f"{name}: {counts['right']} right, {counts['unsure']} unsure, {counts['wrong']} wrong")


def infer_sides(scores: Sequence[float], switch_cost: float) -> list[bool]:
    """Viterbi: which sentences are the therapist's, when each change of speaker costs `switch_cost`."""
    best: dict[bool, tuple[float, list[bool]]] = {True: (0.0, []), False: (0.0, [])}
    for score in scores:
        best = {
            side: max(
                (total + score * side - switch_cost * (side != last), [*path, side])
                for last, (total, path) in best.items()
            )
            for side in best
        }
    return max(best.values())[1]


def report_without_speakers(conversations: Sequence[Conversation]) -> None:
    """An upper bound: no sentence spans two turns, and the best cost is chosen on these same conversations."""
    sentences: list[list[tuple[Any, float]]] = [
        [
            (turn["speaker"] == "therapist", shipped_head().score([turn["text"][start:end]]))
            for turn in turns
            for start, end in sentence_ranges(turn["text"])
        ]
        for turns in conversations
    ]
    truth = [side for session in sentences for side, _ in session]
    guesses = (
        [side for session in sentences for side in infer_sides([score for _, score in session], cost)]
        for cost in SWITCH_COSTS
    )
    errors = min(sum(guess != side for guess, side in zip(sides, truth, strict=True)) for sides in guesses)
    print(f"no speakers: {errors / len(truth):.1%} of {len(truth)} sentences go to the wrong speaker")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data-dir", type=Path)
    conversations = [row["turns"] for row in load_dataset("corpus", parser.parse_args().data_dir)["validation"]]
    random.seed(0)

    whole = [speech for turns in conversations for speech in excerpts(turns, len(turns))]
    report("whole conversations", whole)
    report("no question marks", ({side: [t.replace("?", "") for t in said] for side, said in s.items()} for s in whole))
    report("a second client", (s | {"other": whole[index - 1]["client"]} for index, s in enumerate(whole)))
    report("two clients, no therapist", ({"a": s["client"], "b": whole[i - 1]["client"]} for i, s in enumerate(whole)))
    for length in reversed(EXCERPT_TURNS):
        report(f"{length} turns", (speech for turns in conversations for speech in excerpts(turns, length)))
    report_without_speakers(conversations)


if __name__ == "__main__":
    main()
