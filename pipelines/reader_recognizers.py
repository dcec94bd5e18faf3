"""Read a speech recognizer's segments or words, where a speaker can be missing or be an audio channel."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from .cues import NO_SPEAKERS, Cue, TranscriptError, ends_sentence
from .reader_records import (
    SPEAKER_FIELDS,
    TEXT_FIELDS,
    first_written,
    is_instruction,
    named_fields,
    read_records,
    settle_time_unit,
)

Item = dict[str, Any]

CHANNEL_FIELDS = ("channel", "channellabel", "channeltag", "channelindex")

_WORD_FIELDS = ("punctuatedword", "display", "word")
_PUNCTUATION_TYPES = ("punctuation", "punct")
_MOST_UNLABELLED = 1 / 3  # of the characters
_PHRASE_GAP = 1.5  # seconds from one word's start to the next


def count_voices(items: list[Item]) -> int:
    return len(set(_labels(items)) - {""})


def speakers_by_time(words: list[Item], labelled: Iterable[Item]) -> None:
    """Amazon Transcribe's older files keep each word's speaker in a list of their own."""
    speakers = {str(item.get("starttime")): item.get("speakerlabel") for item in labelled}
    for word in words:
        word.setdefault("speakerlabel", speakers.get(str(word.get("starttime", ""))))


def read_items(items: list[Item]) -> list[Cue]:
    """An item without a speaker continues the one before it; at the very start, it joins the first speaker."""
    items = [_with_text(item) for item in items if not is_instruction(item)]
    labels = _labels(items)
    if items and not any(labels):
        raise TranscriptError(NO_SPEAKERS)
    previous = next((index for index, label in enumerate(labels) if label), 0)
    records = []
    for index, (item, label) in enumerate(zip(items, labels, strict=True)):
        previous = index if label else previous
        speaker = {name: items[previous][name] for name in SPEAKER_FIELDS if name in items[previous]}
        records.append((f"item {index + 1}", item | speaker | {"speaker": labels[previous]}))
    cues = read_records(records)
    unlabelled = sum(len(cue.text) for cue, label in zip(cues, labels, strict=True) if not label)
    if unlabelled > _MOST_UNLABELLED * sum(len(cue.text) for cue in cues):
        raise TranscriptError("has no speaker label for over a third of its speech; diarize it again")
    cues = settle_time_unit(_attach_punctuation(cues, items))
    return _interleave(cues) if len(set(map(_channel, items)) - {""}) > 1 else cues


def _with_text(item: Item) -> Item:
    if isinstance(span := item.get("timestamp"), list) and span:
        item = item | {"timestamp": span[0]}
    if (words := _words(item)) and not first_written(item, TEXT_FIELDS):
        return item | {"text": " ".join(first_written(word, (*_WORD_FIELDS, *TEXT_FIELDS)) for word in words)}
    name = next((name for name in _WORD_FIELDS if name in item), None)
    return item | {"text": item[name]} if name and item.keys().isdisjoint(TEXT_FIELDS) else item


def _words(item: Item) -> list[Item]:
    words = item["words"] if isinstance(item.get("words"), list) else []
    return [named_fields(word, "a word") for word in words if isinstance(word, dict)]


def _channel(item: Item) -> str:
    return first_written(item, CHANNEL_FIELDS)


def _speaker(item: Item) -> str:
    if speaker := first_written(item, SPEAKER_FIELDS):
        return speaker
    votes = Counter(first_written(word, SPEAKER_FIELDS) for word in _words(item))
    return next((speaker for speaker, _ in votes.most_common() if speaker), "")


def _labels(items: list[Item]) -> list[str]:
    voices = [(_channel(item), _speaker(item)) for item in items]
    channels = {channel for channel, _ in voices} - {""}
    pairs = {(channel, speaker) for channel, speaker in voices if channel and speaker}
    speakers = {speaker for _, speaker in pairs}
    # A diarizer that works on each channel numbers the speakers of each from zero.
    if len(channels) < 2 or len(speakers) == len(pairs) > 1:
        return [speaker for _, speaker in voices]
    if len(pairs) <= len(channels):
        return [channel and f"Channel {channel.removeprefix('ch_')}" for channel, _ in voices]
    return [channel and speaker and f"Channel {channel} speaker {speaker}" for channel, speaker in voices]


def _attach_punctuation(cues: list[Cue], items: list[Item]) -> list[Cue]:
    words: list[list[Cue]] = []
    for cue, item in zip(cues, items, strict=True):
        if words and item.get("type") in _PUNCTUATION_TYPES:
            words[-1].append(cue)
        else:
            words.append([cue])
    return [parts[0]._replace(text="".join(part.text for part in parts)) for parts in words]


def _interleave(cues: list[Cue]) -> list[Cue]:
    """Put channels in time order phrase by phrase, so that a listener's "mm-hmm" does not split a sentence."""
    last: dict[str, tuple[Cue, float, float]] = {}  # each speaker's last cue, its time, and its phrase's time
    timed = []
    time = 0.0
    for cue in cues:
        before, before_time, phrase = last.get(cue.label, (None, time, time))
        time = cue.start if cue.start is not None else before_time
        if before is None or ends_sentence(before.text.rstrip()) or time - before_time > _PHRASE_GAP:
            phrase = time
        last[cue.label] = (cue, time, phrase)
        timed.append((phrase, cue))
    if all(cue.start is None for cue in cues):
        return cues
    return [cue for _, cue in sorted(timed, key=lambda pair: pair[0])]
