"""Read WebVTT captions whose speakers are `<v Name>` voices (Teams) or `Name:` prefixes (Zoom)."""

import html
import re
from collections.abc import Iterator

from .cues import CLOCK, Cue, TranscriptError, collapse, ends_sentence
from .reader_lines import Line, attribute_lines, split_label

_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?(?=[\s>])([^<>]*+)>")
# Only WebVTT's own tags: the parser would also remove the speech in "<3 hours, not >8".
_TAG = re.compile(rf"</?(?:[bciuv]|ruby|rt|lang)(?:\.[^\s<>]*+)?>|<lang [\w-]++>|<{CLOCK}>")
_ENTITY = re.compile(r"&#?\w{1,30};")


def read_vtt(text: str) -> list[Cue]:
    try:
        import webvtt
    except ImportError:
        raise TranscriptError("reading WebVTT needs a parser: pip install webvtt-py") from None

    # Stripped, because a line of spaces does not end a cue and the next cue's number would become speech.
    rows = [row.strip() for row in text.split("\n")]
    first = next(index for index, row in enumerate(rows) if row)
    try:
        captions = webvtt.WebVTT.from_buffer(rows[first:])
    except ValueError:
        raise TranscriptError("is not valid WebVTT: it must start with WEBVTT") from None
    for issue in captions.parse_issues:
        if issue.lines[0] not in ("STYLE", "REGION"):
            raise TranscriptError(f"line {first + issue.line} is not part of a valid cue, and may be speech")
    if any(ends_sentence(row) or _VOICE.search(row) for row in captions.metadata):
        raise TranscriptError("the header has a line that may be speech")

    lines: list[Line] = []
    for number, caption in sorted(enumerate(captions.captions, 1), key=lambda pair: pair[1].start_time):
        # The parser takes whatever stands just above or after the times for an identifier or settings.
        identifier = caption.identifier or ""
        if ends_sentence(identifier) or ": " in identifier or not all(map(_is_setting, caption.settings)):
            raise TranscriptError(f"cue {number} has text beside its times that may be speech")
        lines += _cue_lines(caption.raw_text, f"cue {number}", caption.start_in_milliseconds / 1000)
    return attribute_lines(lines)


def _is_setting(word: str) -> bool:
    return re.fullmatch(r"[a-z]++:\S++", word) is not None


def _cue_lines(payload: str, place: str, start: float) -> Iterator[Line]:
    unvoiced, *voiced = _VOICE.split(payload)
    for index, row in enumerate(filter(str.strip, _plain(unvoiced).split("\n"))):
        line = split_label(row, place, start)
        # Later rows of a cue are wraps, as indented lines are in typed text.
        yield line._replace(indent=int(index > 0 and not (line.label or "").istitle()))
    for voice, speech in zip(voiced[::2], voiced[1::2], strict=True):
        label, text = collapse(_plain(voice)), collapse(_plain(speech))
        if text and not label:
            raise TranscriptError(f"{place} has a voice with no name")
        if text:
            yield Line(label, text, text, start, place, marked=True)


def _plain(markup: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", markup))
