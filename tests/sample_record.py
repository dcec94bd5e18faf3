"""A record for the example session, written out so that the page is tested on sentences that can be read."""

from pathlib import Path

LINES = (Path(__file__).parents[1] / "examples" / "session.txt").read_text(encoding="utf-8").splitlines()
COMPONENTS = "SH SH RT SH DF SH SH SH SH SH SH SH SH SH SH SH PD PD PD PD PD PD PD PD PD PD PD DF"
CLIENT = {"role": "Client"}
STATEMENTS = [
    ("risk", "risk", [10, 11], "Client denies thoughts of ending their life."),
    ("subjective", "problem", [1], "Client was referred by their doctor after a visit about headaches."),
    ("subjective", "symptom", [5], "Client reports lying awake until about two most nights."),
    ("subjective", "symptom", [8, 9], "Client reports drinking two or three glasses of wine every night."),
    ("subjective", "history", [13], "Client reports panic attacks in college."),
    ("objective", "measure", [14, 15], "Client rated stress at eight out of ten."),
    ("plan", "plan", [24, 25], "Client agreed to keep a sleep diary."),
    ("plan", "plan", [26], "Therapist will meet the client again next Thursday."),
]
NOTE = """Draft: check every sentence against the transcript.

Date: 4 March
Times: ____
Modality: ____

Risk
Statements about risk were detected. This is not a risk assessment.
Suicide, specific denial: Client denies thoughts of ending their life.

Subjective
Client was referred by their doctor after a visit about headaches. \
Client reports lying awake until about two most nights. \
Client reports drinking two or three glasses of wine every night. Client reports panic attacks in college.

Objective
Client rated stress at eight out of ten.

Assessment
[For the clinician to complete]

Plan
Client agreed to keep a sleep diary. Therapist will meet the client again next Thursday.

Diagnosis: ____
Mental status: ____
Risk judgment: ____
Signature: ____"""


def statement(section, kind, evidence, text, **keys):
    return {"text": text, "kind": kind, "section": section, "evidence": evidence, "verbatim": False} | CLIENT | keys


def turn(index, line, component):
    label, text = line.split(": ", 1)
    speaker = {"speaker": label.lower(), "label": label, "role": label, "role_source": "label"}
    return speaker | {"text": text, "component": component, "kept": component == "SH", "start": 17.0 * index}


def sample_record():
    quote = 'Client said: "My shoulders feel a lot looser."'
    return {
        "summary_text": NOTE,
        "notice": NOTE.splitlines()[0],
        "headings": {key: key.capitalize() for key in ("risk", "subjective", "objective", "assessment", "plan")},
        "statements": [statement(*row) for row in STATEMENTS],
        "dropped": [
            statement("assessment", "response", [19], quote, verbatim=True, reason="unsupported"),
            statement("subjective", "goal", [21], "Client wants to be patient with their daughter.", reason="length"),
        ],
        "risk": [{"turn": 11, "type": "suicide", "status": "denied", "quote": "No, never.", "statement": 0} | CLIENT],
        "risk_notice": "Statements about risk were detected. This is not a risk assessment.",
        "phq9": [{"turn": 7, "item": 4, "status": "present", "quote": "Exhausted.", "symptom": "low energy"} | CLIENT],
        "fields": {"date": "4 March"}
        | dict.fromkeys(["times", "modality", "diagnosis", "mental_status", "risk_judgment", "signature"], ""),
        "turns": [turn(index, *pair) for index, pair in enumerate(zip(LINES, COMPONENTS.split(), strict=True))],
        "warnings": [],
        "format": "soap",
        "format_version": 1,
        "model": "consum",
    }
