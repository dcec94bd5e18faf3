"""The label sets. A label's position is its class index in every head and dataset."""

COMPONENTS = ("SH", "PD", "RT", "DF")
FILLER = "DF"
KINDS = ("problem", "symptom", "history", "goal", "risk", "measure", "intervention", "response", "plan")
IGNORED = -100  # the label that torch's losses skip
