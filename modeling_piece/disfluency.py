"""Removing what only a transcript would write down, before the writer can copy it."""

import re

# Each rule removes sounds or repeats, never a claim. "Uh-huh", "uh-uh" and "mm-hmm" are answers, so they stay.
RULES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in [
        (r"\s+", " "),
        (r"[‘’]", "'"),
        (r"[“”]", '"'),
        (r"\[(?:unintelligible|inaudible)[^\[\]]{0,20}\]", "..."),
        (r"\[(?:crosstalk|laugh|chuckle|cough|clears)[^\[\]]{0,20}\] ?", ""),
        (r"(?<![\w-])(?:u+m+|u+h+|erm)(?![\w-]),? ?", ""),
        (r"(?:^|(?<=[,.?!] ))(?:(?:you know|i mean|like), )+", ""),
        # Stutters, "I-I" and "that's- that's". Numbers and words that mean something doubled are left alone.
        (
            r"(?<![\w'-])(?!(?:uh|mm|so|no|fifty|half|win)-)([a-z']{1,12}(?: [a-z']{1,12}){0,2})(?:-+ ?\1(?![\w']))+",
            r"\1",
        ),
        (r"\b(i|the|a|and|to|but|it's|i'm)(?:,? \1(?![\w']))+", r"\1"),
    ]
]


def fluent(text: str) -> str:
    for pattern, replacement in RULES:
        text = pattern.sub(replacement, text)
    return text.strip(" -,")
