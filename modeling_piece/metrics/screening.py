"""The screen's scores on labelled exchanges and conversations. A unit is one turn."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..dialogue import Dialogue
from ..labels import DUTIES, RISKS
from ..screen import Mention


def screening_scores(screened: Iterable[tuple[Mapping[str, Any], Dialogue, Sequence[Mention]]]) -> dict[str, float]:
    """False flags are counted over the rows with no present risk, of which each may be flagged once."""
    n: Counter[str] = Counter()
    for row, dialogue, mentions in screened:
        found = {(span.turn, m.topic, m.status) for m in mentions for span in dialogue.sentences[m.sentence].spans}
        flagged = {turn for turn, topic, status in found if topic in RISKS and status == "present"}
        at_risk = {entry["turn"] for entry in row["risk"] if entry["status"] == "present"}
        n.update(at_risk=len(at_risk), caught=len(at_risk & flagged))
        n.update(safe=not at_risk, false_flag=bool(flagged and not at_risk))

        items = {(turn, topic) for turn, topic, _ in found if topic.startswith("phq9_")}
        true_items = {(entry["turn"], f"phq9_{entry['item']}") for entry in row["phq9"]}
        n.update(item_hits=2 * len(items & true_items), items=len(items) + len(true_items))

        noticed = {turn for turn, topic, _ in found if topic in DUTIES}
        duties = {fact["anchor"][0]["turn"] for fact in row["facts"] if fact["duties"]}
        n.update(duties=len(duties), noticed=len(noticed), duty_hits=len(duties & noticed))
    ratios = {
        "present_risk_recall": ("caught", "at_risk"),
        "false_flag_rate": ("false_flag", "safe"),
        "phq9_item_f1": ("item_hits", "items"),
        "duty_recall": ("duty_hits", "duties"),
        "duty_precision": ("duty_hits", "noticed"),
    }
    return {name: n[part] / n[whole] for name, (part, whole) in ratios.items() if n[whole]}
