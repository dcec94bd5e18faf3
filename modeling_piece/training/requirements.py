"""Refusing to train a part on data that lacks its labels."""

from collections.abc import Collection, Mapping, Sequence


def require_labels(conversations: Sequence[Mapping], exchanges: Sequence[Mapping], new_parts: Collection[str]) -> None:
    turns = (turn for row in conversations for turn in row["turns"])
    if "encoder" in new_parts and all(turn.get("component") is None for turn in turns):
        raise ValueError("The data has no component labels, so it cannot train a tagger. Leave out --encoder.")
    # An empty list says that no risk was voiced. A session without the list would teach the screen to miss what was.
    if "screen" in new_parts and any(row.get("risk") is None for row in conversations):
        raise ValueError("The data has no risk labels, so it cannot train a screen. Leave out --screen.")
    rows = [*conversations, *exchanges]
    if "verifier" in new_parts and not any(row.get("drafts") for row in rows):
        raise ValueError("The data has no rated drafts, so it cannot train a verifier. Leave out --verifier.")
    if not any(row.get("facts") or row.get("summary") for row in rows):
        raise ValueError("The training split has no facts and no summaries, so it cannot train a writer.")
