"""The label sets. A label's position is its class index in every head and dataset."""

COMPONENTS = ("SH", "PD", "RT", "DF")
FILLER = "DF"
KINDS = ("problem", "symptom", "history", "goal", "risk", "measure", "intervention", "response", "plan")
IGNORED = -100  # the label that torch's losses skip

RISKS = ("suicide", "self_harm", "harm_to_others", "abuse")
PHQ9_ITEMS = tuple(f"phq9_{item}" for item in range(1, 10))
DUTIES = ("medication", "consent", "report", "means", "substance", "protective", "safety")
TOPICS = RISKS + PHQ9_ITEMS + DUTIES  # what the screen looks for
STATUSES = ("present", "denied", "past", "third_party")
