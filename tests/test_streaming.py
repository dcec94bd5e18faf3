"""Datasets and generators as the pipeline's input."""

import gc
import io
from collections.abc import Iterator
from itertools import count, islice

import pytest
from commands import TEXT, write_sessions
from datasets import Dataset, DatasetDict
from tiny import SESSION, build_model
from transformers.pipelines.pt_utils import KeyDataset

import counselsum

SESSIONS = [SESSION, SESSION[:2], SESSION[2:]]
ROWS = Dataset.from_list([{"name": str(index), "turns": turns} for index, turns in enumerate(SESSIONS)])
STREAMS = {
    "Dataset": lambda: ROWS,
    "IterableDataset": ROWS.to_iterable_dataset,
    "KeyDataset": lambda: KeyDataset(ROWS, "turns"),
    "column": lambda: ROWS["turns"],
    "generator": lambda: (turns for turns in SESSIONS),
    "iterator of rows": lambda: iter(ROWS),
}


@pytest.fixture(scope="module")
def notes(processor):
    return counselsum.CounselingPipeline(
        model=build_model("consum"), processor=processor, generate_kwargs={"max_new_tokens": 1}
    )


@pytest.mark.parametrize("kind", STREAMS)
def test_a_stream_yields_the_records_of_a_list(notes, kind):
    records = notes(STREAMS[kind](), batch_size=2, format="dap")
    assert isinstance(records, Iterator)
    assert list(records) == notes(SESSIONS, batch_size=2, format="dap")


def test_a_column_of_text_holds_transcripts(notes):
    assert list(notes(Dataset.from_dict({"name": ["a"], "text": [TEXT]}))) == notes(TEXT)


def test_an_endless_stream_is_read_a_batch_at_a_time(notes):
    taken = count()
    records = notes((TEXT for _ in taken), batch_size=3)
    assert len(list(islice(records, 4))) == 4 and next(taken) == 6


def test_a_generator_of_turns_is_one_transcript_and_an_empty_one_is_none(notes):
    assert notes(turn for turn in SESSION) == notes(SESSION)
    assert list(notes(iter([]))) == []


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (Dataset.from_list(SESSION), "item 0: has a speaker"),
        (Dataset.from_dict({"speech": [TEXT]}), "exactly one of the columns"),
        (Dataset.from_dict({"text": [TEXT], "turns": [SESSION]}), "exactly one of the columns"),
        (Dataset.from_dict({"text": [TEXT, None]}), "item 1: .* not NoneType"),
        (iter([TEXT, TEXT, ""]), "item 2: .* is empty"),
        (DatasetDict(train=ROWS), "not DatasetDict"),
        (io.StringIO(TEXT), "not StringIO"),
    ],
)
def test_what_is_no_stream_of_transcripts_is_refused(notes, given, message):
    with pytest.raises(counselsum.TranscriptError, match=message) as refusal:
        list(notes(given))
    assert "football" not in str(refusal.value)


def test_a_wrong_argument_is_refused_before_the_stream_is_read(notes):
    with pytest.raises(TypeError, match="fromat"):
        notes(ROWS, fromat="soap")
    with pytest.raises(ValueError, match="batch_size"):
        notes(ROWS, batch_size=-1)


def test_memory_is_flat_over_a_thousand_files(notes, tmp_path):
    held = []
    for index, _ in enumerate(notes(write_sessions(tmp_path / "sessions", 1000).iterdir(), batch_size=50)):
        if index in (100, 950):
            gc.collect()
            held.append(len(gc.get_objects()))
    assert held[1] - held[0] < 100  # anything kept for each file would add 850
