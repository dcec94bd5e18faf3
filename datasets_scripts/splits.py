"""Which split an AnnoMI conversation belongs to, by its `transcript_id`."""

# TN-Eval has notes for these 50 conversations, so they are held out for measuring.
DEVELOPMENT_IDS = frozenset({1, 2, 7, 8, 14, 16, 22, 24, 29, 30, 37, 38, 43, 45, 49, 50, 65, 76, 101, 117})
TEST_IDS = frozenset(
    {0, 3, 5, 6, 11, 12, 13, 18, 19, 20, 25, 26, 28, 31, 33, 35, 39, 41, 42, 46, 47, 48, 51, 52, 60, 83, 89, 94, 122}
    | {129}
)
# Cut from the same video as one of the above, so training on them would leak it.
SAME_VIDEO_IDS = frozenset({40, 71, 73, 84, 103})


def split_of(transcript_id: int) -> str | None:
    """Return the conversation's split, or None if it belongs in none."""
    if transcript_id in DEVELOPMENT_IDS:
        return "validation"
    if transcript_id in TEST_IDS:
        return "test"
    return None if transcript_id in SAME_VIDEO_IDS else "train"
