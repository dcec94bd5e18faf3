"""Remove what rolling captions repeat from the caption before, and keep what a speaker really said twice."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from .cues import Cue
from .speaker_names import speaker_key

_LONGEST_REPEAT = 200  # words
_TELLING_REPEAT = 3  # words; a shorter one may be a stammer
_ROLLING_SHARE = 0.25  # of the captions


class Caption(NamedTuple):
    start: int
    end: int
    rows: list[Cue]


def drop_repeats(captions: list[Caption]) -> list[Cue]:
    captions = [caption for caption in captions if any(row.text for row in caption.rows)]
    repeats = [_repeated_words(previous, caption) for previous, caption in pairwise(captions)]
    is_rolling = sum(words >= _TELLING_REPEAT for words in repeats) >= max(2, _ROLLING_SHARE * len(repeats))
    cues = list(captions[0].rows) if captions else []
    for (previous, caption), words in zip(pairwise(captions), repeats, strict=True):
        is_still_shown = caption.start < previous.end or caption.start == previous.end and words >= _TELLING_REPEAT
        skipped = words if is_rolling or is_still_shown else 0
        for row in caption.rows:
            said = row.text.split()
            if not said or skipped < len(said):
                cues.append(row._replace(text=" ".join(said[skipped:])))
            skipped = max(skipped - len(said), 0)
    return cues


def _repeated_words(previous: Caption, caption: Caption) -> int:
    """How many words end `previous` and start `caption`, as whole rows or as a long enough run."""
    before = [(word, row.label) for row in previous.rows for word in row.text.split()]
    after = [(word, row.label) for row in caption.rows for word in row.text.split()]
    ending, opening = [word for word, _ in before], [word for word, _ in after]
    whole_rows = set(accumulate(len(row.text.split()) for row in reversed(previous.rows)))
    longest = min(len(before), len(after))
    for count in (longest, *range(min(longest - 1, _LONGEST_REPEAT), 0, -1)):
        if (count >= _TELLING_REPEAT or count in whole_rows) and ending[-count:] == opening[:count]:
            return count if speaker_key(before[-1][1]) == speaker_key(after[count - 1][1]) else 0
    return 0
