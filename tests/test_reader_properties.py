"""Seeded properties: what is written in any layout comes back, and damage never escapes as another error."""

import csv
import html
import io
import json
import random
import textwrap

import pytest
from reading import SAMPLE_NAMES, SAMPLES

from counselsum.pipelines.transcripts import TranscriptError, to_turns

WORDS = ["I", "think", "that", "said:", "3:30", "no,", '"why"', "Inés", "a;b", "it's", "|", "fine.", "<3", "&", "(so)"]
NAMES = ["Holloway, Maren", "Tomás (he/him)", "Speaker 2", "Zoë O'Neil-Ng", "Dr. Lee [Clinic]", "jake2009", "李明"]
LINE_LAYOUTS = [
    "{name}: {text}",
    "[{time}] {name}: {text}",
    "{name} ({time}):\n{text}\n",
    "{name}  {time}\n{text}\n",
    "{name}    {time}    {text}",
]


def layouts(rng, turns):
    timed = [{"name": name, "text": text, "time": f"00:{index:02}"} for index, (name, text) in enumerate(turns)]
    for layout in LINE_LAYOUTS:
        yield "\n".join(layout.format(**turn) for turn in timed)
    yield "\n".join(textwrap.fill(f"{name}: {text}", 50, subsequent_indent="  ") for name, text in turns)

    voices = ["{time}.000 --> {time}.900\n<v {name}>{}\n".format(html.escape(turn["text"]), **turn) for turn in timed]
    yield "WEBVTT\n\n" + "\n".join(rng.sample(voices, len(voices)))
    yield "".join("1\n00:{time},000 --> 00:{time},900\n{name}: {text}\n\n".format(**turn) for turn in timed)
    yield json.dumps({"segments": [{"speaker": name, "text": text} for name, text in turns]})
    yield json.dumps({"words": [{"speaker": name, "word": word} for name, text in turns for word in text.split()]})
    table = io.StringIO()
    csv.writer(table, delimiter=rng.choice(",;\t|")).writerows([("Speaker", "Text"), *turns])
    yield table.getvalue()


@pytest.mark.parametrize("seed", range(25))
def test_every_layout_returns_what_was_written(seed):
    rng = random.Random(seed)
    names = rng.sample(NAMES, rng.randint(2, 3))
    turns = [(name, " ".join(["So", *rng.choices(WORDS, k=9), "then."])) for name in names * rng.randint(2, 5)]
    for transcript in layouts(rng, turns):
        read = to_turns(transcript, names[0])
        assert [(turn["label"], turn["text"]) for turn in read] == turns
        assert len({turn["role"] for turn in read}) == len(names)
        assert to_turns(read) == read


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_damage_gives_turns_or_a_refusal(name, tmp_path):
    rng = random.Random(name)
    original, path = (SAMPLES / name).read_bytes(), tmp_path / name
    for _ in range(25):
        content = original
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(content))
            insert = rng.choice(["", "\n", "\n\n", *':",\t<>[{']).encode()
            content = content[:at] + insert + content[at + rng.randint(0, 9) :]
        path.write_bytes(content)
        try:
            assert to_turns(path)
        except TranscriptError as error:
            assert "warehouse" not in str(error) and "\n" not in str(error)
