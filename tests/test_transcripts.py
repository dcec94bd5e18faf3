import ast
import csv
import io
import json
import random
import sys
import time
from pathlib import Path

import pytest

from counselsum.pipelines import transcripts
from counselsum.pipelines.transcripts import TranscriptError, read_transcript, to_turns

SAMPLES = Path(__file__).parent / "transcripts"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
THERAPISTS = {
    "typed.txt": None,
    "google_meet.txt": "maren",
    "spreadsheet.csv": None,
    "daic_woz_TRANSCRIPT.csv": None,
    "chat_messages.json": None,
    "zoom.vtt": "Holloway",
    "teams.vtt": "MAREN HOLLOWAY",
}
DIALOGUE = "T: Hello.\nC: Hi.\nT: Go on.\nC: Well.\n"
CUE = "\n00:01.000 --> 00:02.000\n"
VTT = f"WEBVTT\n{CUE}<v T>Hello.\n{CUE}<v C>Hi.\n"


def speech(turns):
    return [{"speaker": turn["speaker"], "text": turn["text"]} for turn in turns]


def texts(transcript):
    return [turn["text"] for turn in to_turns(transcript)]


def two_speakers(first, second):
    return f"{first}: Hello.\n{second}: Hi."


@pytest.mark.parametrize("name", THERAPISTS)
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16", "cp1252"])
def test_samples(name, encoding, tmp_path):
    path = SAMPLES / name
    text = path.read_text(encoding="utf-8-sig")
    if encoding:
        path = tmp_path / name
        path.write_text(text, encoding=encoding, errors="ignore", newline="\r\n")
    turns = read_transcript(str(path), THERAPISTS[name])
    assert speech(turns) == EXPECTED
    assert to_turns(text, THERAPISTS[name]) == turns
    assert to_turns(turns) == to_turns(turns, THERAPISTS[name]) == turns


@pytest.mark.parametrize(
    "transcript",
    [
        "[00:03] T: Hello.\n[01:05] C: Hi.",
        "00:00:03 T: Hello.\n00:01:05 - C: Hi.",
        "T (0:03):\nHello.\n\nC (1:05):\nHi.",
        "**T:** [0:03] Hello.\n**C**: [1:05] Hi.",
        "T (0:03):\nHello.\n(0:30):\nC (1:05):\n(1:06):\nHi.",
        "Session notes;;\n\nStart Time;SPEAKER;Utterance\n3,0;T;Hello.\n;;\n6,5E+01;C;Hi.",
        "sep=|\nwho|text|start_ms\nT|Hello.|3000\nC|Hi.|65000",
        '[{"speaker": "T", "text": "Hello.", "start": 3}, {"speaker": "C", "text": "Hi.", "start": "1:05"}]',
        '{"utterances": [{"speaker": "T", "text": "Hello.", "start": 3000},'
        ' {"speaker": "C", "text": "Hi.", "start": 65000}]}',
        "WEBVTT\n\nNOTE a note\n\n1:05.0 --> 1:06.0\n<v C>Hi.\n \n2\n00:03.000 --> 00:04.000 align:left\nT: Hello.",
    ],
)
def test_layouts_and_times(transcript):
    assert to_turns(transcript) == [
        {"speaker": "therapist", "text": "Hello.", "start": 3.0, "label": "T"},
        {"speaker": "client", "text": "Hi.", "start": 65.0, "label": "C"},
    ]


@pytest.mark.parametrize(
    "ending",
    [
        "Here's the thing: I lie awake.",
        "I wake at\n3:30\nT: I see.",
        "3:30 is when I wake.",
        "  Honestly: no.",
        "It got so bad last week that I went to see my\ndoctor: no help.",
        "https://example.org is the site.",
    ],
)
def test_colons_in_speech(ending):
    assert texts(DIALOGUE + ending)[3] == " ".join(["Well.", *ending.removesuffix("T: I see.").split()])


@pytest.mark.parametrize(
    "header",
    [
        "Weekly session: week 4\nDate: 12 May\n-----",
        "Therapist: Maren Holloway\nClient: Tomás\n",
        "T: Maren Holloway\nC: Tomás Ferreira\nDate: 12 May 2026\n",
    ],
)
def test_headers(header):
    assert texts(f"{header}\n{DIALOGUE}") == texts(DIALOGUE)


def test_caption_markup():
    cue = "<v.loud T><i>Sleep</i> &amp; food?</v> <v C><3 hours, not >8"
    assert texts(f"WEBVTT\n{CUE}{cue}\n{CUE}\n{CUE}a night.") == ["Sleep & food?", "<3 hours, not >8 a night."]


def test_role_column_and_blank_speaker():
    table = "speaker,role,text\nAnn,client,Hi.\n,,Again.\nBo,therapist,Hello."
    assert [tuple(turn.values()) for turn in to_turns(table)] == [
        ("client", "Hi. Again.", None, "Ann"),
        ("therapist", "Hello.", None, "Bo"),
    ]


def test_lists_keep_their_indices():
    turns = [{"speaker": "client", "text": text} for text in ("One.", "", "Two.")]
    assert speech(to_turns(turns)) == turns
    chat = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": [{"type": "text", "text": "Hi."}]}]
    assert speech(to_turns(chat)) == [{"speaker": "client", "text": "Hi."}]


@pytest.mark.parametrize(
    ("therapist", "client", "choice"),
    [
        ("T", "C", None),
        ("C", "P", None),
        ("C", "Client", None),
        ("Ellie", "Participant", None),
        ("Therapist", "Ellie", None),
        ("Maren (therapist)", "Tomás", None),
        ("Holloway, Maren (she/her)", "Patient", None),
        ("Client", "Therapist", "client"),
        ("Inés Ruiz", "Tomás Ruiz", "ines"),
        ("Ann", "Ann Lee", "ann"),
        ("SPEAKER_01", "SPEAKER_00", "speaker_01"),
    ],
)
def test_roles_ignore_order(therapist, client, choice):
    for labels in ((therapist, client), (client, therapist)):
        turns = to_turns(two_speakers(*labels), choice)
        assert {turn["label"]: turn["speaker"] for turn in turns} == {therapist: "therapist", client: "client"}


@pytest.mark.parametrize(
    ("first", "second", "choice"),
    [
        ("Speaker 0", "Speaker 1", None),
        ("Ellie", "Maren", None),
        ("T", "M", None),
        ("C", "Maren", None),
        ("Mother", "Client", None),
        ("Doctor", "Therapist", None),
        ("Inés Ruiz", "Tomás Ruiz", "Ruiz"),
        ("Joanna", "Dr. Lee", "Ann"),
    ],
)
def test_unclear_roles_ask(first, second, choice):
    with pytest.raises(TranscriptError, match=f'"{first}" and "{second}".*--therapist NAME'):
        to_turns(two_speakers(first, second), choice)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("[]", "empty"),
        ("I have a secret.", "no speaker labels"),
        ("Ann  0:03\nA secret.\n\nBo  0:08\nYes.", "no speaker labels"),
        ("T: A secret?\nC: ...", "no client speech"),
        ("I have a secret.\n" + DIALOGUE, "line 1 has text before"),
        (DIALOGUE + "Secret: yes.", "line 5 could be another speaker"),
        (DIALOGUE + "Secret: yes.\nSecret: no.", "3 speakers"),
        (DIALOGUE + "T; a secret?", "without a colon"),
        (DIALOGUE + "T: A secret? C: Yes.", "second speaker label"),
        ("T: Hi.\nClient 1: A secret.\nClient 2: Yes.", "3 speakers"),
        ("transcript_id,speaker,text\n1,T,Hi\n2,C,secret", "2 transcripts"),
        ("speaker,text\nT,Hi\nC,Well, a secret", "line 3 has more cells"),
        ("speaker,text\nT,Hi\nC,Well\na secret", "line 4 has fewer cells"),
        ("speaker,text\nT,Hi\nC,Well\na secret,", "may be speech"),
        ('speaker,text\nT,"Hi\nC,a secret', "quotation mark"),
        ('speaker,text\nT,"Hi\nC,a secret"\nC,Yes', "quotation mark"),
        ("speaker,text,message\nC,Hi,secret", "several fields"),
        ("speaker,text\nA secret?,T\nIt is a secret,C", "cannot tell"),
        ('[{"speaker": "C", "text": "secret"', "not valid JSON"),
        ('[{"speaker": "C", "text": "secret", "text": "Hi"}]', "repeats a key"),
        ('[{"speaker": "C", "text": "secret \\ud800"}]', "damaged"),
        ('{"segments": [{"text": "secret"}]}', "no speaker label"),
        ('{"results": "secret"}', "no list of turns"),
        pytest.param("[" * 100_000, "nested", id="nested"),
        (VTT + "\na secret\n", "line 9 is not part of a valid cue"),
        (VTT + f"\nA secret.{CUE}Yes.", "beside its times"),
        (VTT + "\n00:03.000 --> 00:04.000 a secret", "beside its times"),
        ("1\n00:00:01,000 --> 00:00:02,000\nC: A secret.", "not supported"),
        ("PK\x03\x04\x00\x00secret", "not text"),
    ],
)
def test_refusals_name_the_cause_and_hold_no_speech(content, cause, tmp_path):
    path = tmp_path / "session.txt"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(TranscriptError, match=cause) as caught:
        read_transcript(path)
    name, _, message = str(caught.value).partition(": ")
    assert name == str(path)
    assert "secret" not in message.lower() and "\n" not in message
    assert caught.value.__context__ is None


def test_unreadable_input(tmp_path, monkeypatch):
    monkeypatch.setattr(transcripts, "MAX_SIZE", 500)
    for transcript, cause in [
        (tmp_path / "missing.txt", "cannot be opened"),
        (tmp_path / "session.docx", "not supported"),
        ("typed.txt", "no speaker labels"),
        (SAMPLES / "typed.txt", "size limit"),
        (DIALOGUE * 50, "size limit"),
        (EXPECTED, "size limit"),
        (["T: Hi."], "not a turn"),
        (None, "expected text"),
    ]:
        with pytest.raises(TranscriptError, match=cause):
            to_turns(transcript)


@pytest.mark.parametrize("seed", range(20))
def test_every_format_returns_what_was_written(seed):
    rng = random.Random(seed)
    words = ["I", "said:", "3:30", "no,", '"why"', "Inés", "a;b", "it's", "|", "fine.", "<3", "&"]
    turns = [
        {"speaker": ("therapist", "client")[index % 2], "text": " ".join(["So", *rng.choices(words, k=9)])}
        for index in range(rng.randint(2, 12))
    ]
    table = io.StringIO()
    csv.writer(table, delimiter=rng.choice(",;\t|")).writerows([turns[0], *(turn.values() for turn in turns)])
    for transcript in (
        "\n".join(f"{turn['speaker']}: {turn['text']}" for turn in turns),
        "WEBVTT\n" + "".join(f"{CUE}<v {turn['speaker']}>{turn['text']}</v>\n" for turn in turns),
        json.dumps({"turns": turns}),
        table.getvalue(),
    ):
        assert speech(to_turns(transcript)) == turns


@pytest.mark.parametrize("name", THERAPISTS)
def test_damage_gives_turns_or_a_refusal(name):
    rng = random.Random(name)
    original = (SAMPLES / name).read_text(encoding="utf-8-sig")
    for _ in range(60):
        text = original
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text = text[:at] + rng.choice(["", "\n", "\n\n", *':",\t<>[{']) + text[at + rng.randint(0, 9) :]
        try:
            assert to_turns(text, THERAPISTS[name])
        except TranscriptError as error:
            assert "warehouse" not in str(error) and "\n" not in str(error)


@pytest.mark.parametrize("piece", [" ", "a", "1:", ". ", "(", "<v ", "<c.", "&", "\nmore"])
@pytest.mark.parametrize("opening", [DIALOGUE, VTT], ids=["text", "vtt"])
def test_long_input_takes_linear_time(opening, piece):
    started = time.process_time()
    assert to_turns(opening + "it " + piece * (100_000 // len(piece)))
    assert time.process_time() - started < 3


def test_readers_import_only_siblings_and_the_standard_library_on_load():
    folder = Path(transcripts.__file__).parent
    for path in [*folder.glob("reader_*.py"), *(folder / f"{name}.py" for name in ("transcripts", "speakers", "cues"))]:
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                assert node.level == 1 and (folder / f"{node.module}.py").exists()
            elif isinstance(node, ast.Import | ast.ImportFrom):
                assert getattr(node, "module", node.names[0].name).partition(".")[0] in sys.stdlib_module_names
