"""Who made each dataset, and on what terms. The cards are written from this."""

from typing import NamedTuple


class Terms(NamedTuple):
    title: str
    description: str
    credit: str
    terms: str
    license: str | None = None  # the Hub's identifier, where the whole set has one
    confidential: bool = False  # it may hold real sessions


ANNOMI_CREDIT = "Wu et al., 2022, https://github.com/uccollab/AnnoMI"
ANNOMI_TERMS = "AnnoMI is published as freely available, with no licence file. Do not redistribute its text."
OUR_CREDIT = "The counselsum project"
UNCHECKED = "No clinician has checked it."

TERMS = {
    "corpus": Terms(
        "The counselsum corpus",
        f"AnnoMI's role-played conversations and model-written fiction, all model-labelled. {UNCHECKED}",
        f"{OUR_CREDIT}; AnnoMI's text is from {ANNOMI_CREDIT}",
        f"The labels and the fiction are under Apache 2.0. {ANNOMI_TERMS}",
    ),
    "written": Terms(
        "The counselsum corpus: written conversations",
        f"Counseling conversations that are model-written fiction, and model-labelled. {UNCHECKED}",
        OUR_CREDIT,
        "Apache 2.0.",
        "apache-2.0",
    ),
    "exchanges": Terms(
        "The counselsum corpus: exchanges",
        f"Short exchanges about risk and symptoms that are model-written fiction, and model-labelled. {UNCHECKED}",
        OUR_CREDIT,
        "Apache 2.0.",
        "apache-2.0",
    ),
    "annomi": Terms(
        "AnnoMI",
        "Role-played motivational interviewing, with experts' behaviour labels.",
        ANNOMI_CREDIT,
        ANNOMI_TERMS,
    ),
    "tn-eval": Terms(
        "TN-Eval",
        "SOAP notes for AnnoMI's role-played conversations. The reference is a therapist's note.",
        f"Shah et al., 2025, https://github.com/amazon-science/TN-Eval-Data; the conversations are {ANNOMI_CREDIT}",
        f"TN-Eval has no licence file. Measure only: never train on it. {ANNOMI_TERMS}",
    ),
    "memo": Terms(
        "MEMO",
        "Counseling sessions with their authors' component labels, summaries and topics.",
        "Srivastava et al., 2022, https://github.com/LCS2-IIITD/MEMO",
        "Given on request, under its authors' agreement. Do not redistribute it.",
        confidential=True,
    ),
    "aci-bench": Terms(
        "ACI-BENCH",
        "Doctors' visits with full notes, here split into turns. The test split is its test 1.",
        "Yim et al., 2023, https://github.com/wyim/aci-bench",
        "CC BY 4.0.",
        "cc-by-4.0",
    ),
    "mts-dialog": Terms(
        "MTS-Dialog",
        "Short clinical exchanges, here split into turns, each with a human-written section of a note.",
        "Ben Abacha et al., 2023, https://github.com/abachaa/MTS-Dialog",
        "CC BY 4.0.",
        "cc-by-4.0",
    ),
    "custom": Terms(
        "Private sessions",
        "Sessions from a user's own files.",
        "The owner of the files",
        "No licence is given.",
        confidential=True,
    ),
}


def terms_of(name: str) -> Terms:
    """Data that has no builder here is taken to be private."""
    return TERMS.get(name, TERMS["custom"])
