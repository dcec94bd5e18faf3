"""Read WebVTT and SRT captions, whose speakers are `<v Name>` voices (Teams) or labels in the text (Zoom)."""

import html
import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Any

from .cues import CLOCK, Cue, TranscriptError, collapse, ends_sentence, is_title, load_parser
from .reader_layouts import Line, split_lines
from .reader_lines import attribute_lines
from .reader_rolling import Caption, drop_repeats

_TIME = r"(?:(\d{1,3}):)?(\d{1,3}):(\d\d?)(?:[.,](\d{1,3})\d{0,6})?"
_TIMING = re.compile(rf"{_TIME}\s{{0,9}}-->\s{{0,9}}{_TIME}(?!\S)")
_TIMING_LINE = re.compile(rf"^[^\S\n]{{0,9}}{_TIMING.pattern}", re.MULTILINE)
_DAMAGED_TIMING = re.compile(r"[\d:.,]{5,15}\s{0,9}[-–—]{0,3}>|\d+:\d\d:\d\d[.,]|.{0,20}-->\s{0,9}\d+:\d")
_NOT_A_CUE = re.compile(r"WEBVTT|NOTE(?:\s|$)|(?:STYLE|REGION)$")
_SETTING = re.compile(r"[A-Za-z]++\d?:\S++")
_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?(?=[\s>])([^<>]*+)>")
# Only the formats' own tags: the parser would also remove the speech in "<3 hours, not >8".
_TAG = re.compile(
    rf"</?(?:[bciuv]|ruby|rt|lang|font)(?:\.[^\s<>]*+)?>|<(?:lang|font) [^<>]*+>|<{CLOCK}>|\{{\\an\d\}}", re.IGNORECASE
)
_ENTITY = re.compile(r"&#?\w{1,30};")
_NAMELESS = "Unnamed speaker"


def is_captions(text: str) -> bool:
    return text.lstrip().startswith("WEBVTT") or _TIMING_LINE.search(text) is not None


def read_captions(text: str) -> list[Cue]:
    parsed = load_parser("webvtt", "webvtt-py").WebVTT.from_buffer(["WEBVTT", *_as_webvtt(text)])
    if parsed.parse_issues:
        raise TranscriptError("has a cue whose times are damaged")
    captions = sorted(enumerate(parsed.captions, 1), key=lambda pair: pair[1].start_in_milliseconds)
    for number, caption in captions:
        # The parser takes whatever stands just above or after the times for an identifier or settings.
        identifier = caption.identifier or ""
        if ends_sentence(identifier) or ": " in identifier:
            raise TranscriptError(f"cue {number} has text beside its times that may be speech")
    lines = _lines(captions)
    cues = iter(attribute_lines([line for group in lines for line in group]) if any(lines) else ())
    return drop_repeats(
        [
            Caption(caption.start_in_milliseconds, caption.end_in_milliseconds, list(islice(cues, len(group))))
            for (_, caption), group in zip(captions, lines, strict=True)
        ]
    )


def _as_webvtt(text: str) -> Iterator[str]:
    """The cues alone, as the parser needs them: standard times, and a blank line between cues and nowhere else."""
    rows = [(number, row.strip()) for number, row in enumerate(text.split("\n"), 1)]
    in_cue = False
    for is_written, group in groupby(_without_numbers(rows), lambda pair: bool(pair[1])):
        if not is_written:
            continue
        block = list(group)
        is_aside = _NOT_A_CUE.match(block[0][1]) is not None
        is_header = block[0][1].startswith("WEBVTT")
        for index, (number, row) in enumerate(block):
            if timing := _TIMING.match(row):
                if not all(map(_SETTING.fullmatch, row[timing.end() :].split())):
                    raise TranscriptError(f"line {number} has text beside its times that may be speech")
                identifier = [block[0][1].replace("-->", "")] if index == 1 and _has_identifier(block) else []
                yield from ("", *identifier, f"{_time(*timing.groups()[:4])} --> {_time(*timing.groups()[4:])}")
                in_cue, is_aside = True, False
            elif _DAMAGED_TIMING.match(row):
                raise TranscriptError(f"line {number} has damaged times")
            elif is_aside:
                if is_header and index and (ends_sentence(row) or _VOICE.search(row)):
                    raise TranscriptError(f"line {number} is in the header and may be speech")
            elif index == 0 and _has_identifier(block):
                continue
            elif in_cue:
                yield row.replace("-->", "--&gt;")
            elif not is_title(row):
                raise TranscriptError(f"line {number} is not part of a cue, and may be speech")


def _has_identifier(block: list[tuple[int, str]]) -> bool:
    first = block[0][1]
    return len(block) > 1 and bool(_TIMING.match(block[1][1])) and not (_TIMING.match(first) or _NOT_A_CUE.match(first))


def _without_numbers(rows: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """Where cues are numbered, a number above times is not speech, whichever blank lines are missing or extra."""
    written = [pair for pair in rows if pair[1]]
    above = [written[index - 1] for index, (_, row) in enumerate(written) if index and _TIMING.match(row)]
    numbers = {number for number, row in above if row.isdecimal()}
    if not above or above[0][0] not in numbers:
        return rows
    return [(number, "" if number in numbers else row) for number, row in rows]


def _time(hours: str | None, minutes: str, seconds: str, fraction: str | None) -> str:
    total = 3600 * int(hours or 0) + 60 * int(minutes) + int(seconds)
    return f"{total // 3600:02}:{total // 60 % 60:02}:{total % 60:02}.{fraction or '':0<3}"


def _lines(captions: list[tuple[int, Any]]) -> list[list[Line]]:
    """The lines of each caption."""
    parts = [_VOICE.split(caption.raw_text) for _, caption in captions]
    unvoiced = [list(filter(str.strip, _plain(part[0]).split("\n"))) for part in parts]
    rows = [(f"cue {number}", row) for (number, _), group in zip(captions, unvoiced, strict=True) for row in group]
    split = iter(split_lines(rows))
    groups = [list(islice(split, len(group))) for group in unvoiced]
    # Zoom names the speaker of every cue, so even a name that occurs once is one.
    all_are_named = any(groups) and all(group[0].label for group in groups if group)
    for (number, caption), group, (_, *voiced) in zip(captions, groups, parts, strict=True):
        start = caption.start_in_milliseconds / 1000
        for index, line in enumerate(group):
            # Later rows of a cue are wraps, as indented lines are in typed text.
            is_wrap = index > 0 and not (line.label or "").istitle()
            marked = line.marked or all_are_named and index == 0
            group[index] = line._replace(start=start, indent=int(is_wrap), marked=marked)
        for voice, speech in zip(voiced[::2], voiced[1::2], strict=True):
            label = collapse(_plain(voice)) or _NAMELESS
            said = filter(None, map(collapse, _plain(speech).split("\n")))
            group += (Line(label, row, row, start, f"cue {number}", marked=True) for row in said)
    return groups


def _plain(markup: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", markup))
