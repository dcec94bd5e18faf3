import ast
import sys
import time
from pathlib import Path

import pytest
from reading import EXPECTED, SAMPLE_NAMES, SAMPLES, refusal, speech, texts

from counselsum.pipelines import cues, transcripts
from counselsum.pipelines.transcripts import TranscriptError, read_transcript, to_turns

DIALOGUE = "T: Hello.\nC: Hi.\nT: Go on.\nC: Well.\n"
CUE = "\n00:01.000 --> 00:02.000\n"
VTT = f"WEBVTT\n{CUE}<v T>Hello.\n{CUE}<v C>Hi.\n"


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_samples(name):
    turns = read_transcript(str(SAMPLES / name))
    assert speech(turns) == EXPECTED
    assert to_turns(turns) == turns


@pytest.mark.parametrize("name", [name for name in SAMPLE_NAMES if not name.endswith(("docx", "xlsx"))])
def test_samples_as_people_save_them(name, tmp_path):
    text, path = (SAMPLES / name).read_text(encoding="utf-8-sig"), tmp_path / name
    turns = to_turns(text)
    for encoding in ("utf-8-sig", "utf-16", "cp1252"):
        path.write_text(text, encoding=encoding, errors="ignore", newline="\r\n")
        assert read_transcript(path) == turns


@pytest.mark.parametrize(
    "transcript",
    [
        "[00:03] T: Hello.\n[01:05] C: Hi.",
        "00:00:03 T: Hello.\n00:01:05 - C: Hi.",
        "T (0:03):\nHello.\n\nC (1:05):\nHi.",
        "**T:** [0:03] Hello.\n**C**: [1:05] Hi.",
        "T (0:03):\nHello.\n(0:30):\nC (1:05):\n(1:06):\nHi.",
        "T  0:03\nHello.\n\nC  1:05\nHi.",
        "T: 0:03 Hello.\nC: 1:05 Hi.",
        "T 0:03 Hello.\nC 1:05 Hi.",
        "1. T (0:03): Hello.\n2. C (1:05): Hi.",
        "[2026-05-12 00:00:03] T: Hello.\n[2026-05-12 00:01:05] C: Hi.",
        "T 0:03\nHello.\nC 1:05\nHi.",
        "T - 0:03\nHello.\nC - 1:05\nHi.",
        "00:00:03 T\nHello.\n00:01:05 C\nHi.",
        "0:03\tT\tHello.\n1:05\tC\tHi.",
        "T\n0:03\nHello.\nC\n1:05\nHi.",
        "[00:03]\nT: Hello.\n[01:05]\nC: Hi.",
        "[0:03] [T] Hello.\n[1:05] [C] Hi.",
        "[00:03.000 --> 00:04.000] [T]: Hello.\n[01:05.000 --> 01:06.000] [C]: Hi.",
        "0:0:3.0 --> 0:0:4.0\nT\nHello.\n0:1:5.0 --> 0:1:6.0\nC\nHi.",
        "| Time | Speaker | Text |\n|---|---|---|\n| 0:03 | T | Hello. |\n| 1:05 | C | Hi. |",
        '{"speaker": "T", "text": "Hello.", "start": 3}\n{"speaker": "C", "text": "Hi.", "start": 65}',
        "Session notes;;\n\nStart Time;SPEAKER;Utterance\n3,0;T;Hello.\n;;\n6,5E+01;C;Hi.",
        "sep=|\nwho|text|start_ms\nT|Hello.|3000\nC|Hi.|65000",
        '[{"speaker": "T", "text": "Hello.", "start": 3}, {"speaker": "C", "text": "Hi.", "start": "1:05"}]',
        '{"utterances": [{"speaker": "T", "text": "Hello.", "start": 3000},'
        ' {"speaker": "C", "text": "Hi.", "start": 65000}]}',
        "WEBVTT\n\nNOTE a note\n\n1:05.0 --> 1:06.0\n<v C>Hi.\n \n2\n00:03.000 --> 00:04.000 align:left\nT: Hello.",
    ],
)
def test_layouts_and_times(transcript):
    assert [tuple(turn.values()) for turn in to_turns(transcript)] == [
        ("therapist", "Hello.", 3.0, "T", "Therapist", "label"),
        ("client", "Hi.", 65.0, "C", "Client", "label"),
    ]


@pytest.mark.parametrize("times", [("16:15:03", "16:17:03"), ("4:15 PM", "4:17 PM"), ("23:59:00", "00:01:00")])
def test_times_of_day_count_from_the_first_turn(times):
    assert [turn["start"] for turn in to_turns("[T] {}\nHello.\n[C] {}\nHi.".format(*times))] == [0, 120]


@pytest.mark.parametrize("said", ["Since March 3:30", "Honestly: no.", "Football: that is all.", "[laughs] No."])
def test_speech_under_a_timed_name(said):
    assert texts(f"T  0:01\nHello.\nC  0:02\nHi.\nT  0:03\nGo on.\nC  0:04\nWell.\n{said}")[3] == f"Well. {said}"


def test_a_turn_typed_into_an_export():
    assert texts("T  0:01\nHello.\nC  0:02\nHi.\nT  0:03\nGo on.\nC: Well.\nT  0:05\nYes.\nC  0:06\nNo.")[3] == "Well."


@pytest.mark.parametrize(
    "ending",
    [
        "Here's the thing: I lie awake.",
        "I wake at\n3:30\nT: I see.",
        "3:30 is when I wake.",
        "  Football: no.",
        "Honestly: no. Honestly: never.",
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
        "SUMMARY KEYWORDS\nsleep, work\nSPEAKERS\nT, C",
        "Summary\nThe client sleeps badly.\nSleep: it is poor.\nNext steps\n- C: keep a diary.",
        "Summary\nThe client sleeps badly.\nAction items\nC: keep a diary.\nTranscript",
        "Recap\nC: keep a diary.\nWeek 4 - Transcript",
        "The two talked about sleep.\nFull transcript:",
    ],
)
def test_headers(header):
    assert texts(f"{header}\n{DIALOGUE}") == texts(DIALOGUE)


def test_a_summary_below_is_not_speech():
    assert texts(f"{DIALOGUE}\nSummary\nThe client sleeps badly.") == texts(DIALOGUE)


@pytest.mark.parametrize("header", ["", "No.;Voice;Words\n", "Export;;\n;;\nid;WHO;What was said\n"])
def test_tables_with_other_column_names(header, tmp_path):
    path = tmp_path / "session.csv"
    path.write_text(header + "1;T;Hello.\n2;C;Hi.\n3;T;Go on.\n4;C;Well.", encoding="utf-8")
    assert texts(path) == texts(DIALOGUE)


def test_a_footer_below_a_table():
    assert texts("speaker,text\nT,Hello.\nC,Hi.\n\nExported 12 May 2026") == ["Hello.", "Hi."]
    assert texts("text,speaker\nHello.,T\nHi.,C\nNext Tuesday,") == ["Hello.", "Hi. Next Tuesday"]


def test_role_column_and_blank_speaker():
    table = "speaker,role,text\nAnn,client,Hi.\n,,Again.\nBo,therapist,Hello."
    assert [tuple(turn.values()) for turn in to_turns(table)] == [
        ("client", "Hi. Again.", None, "Ann", "Client", "label"),
        ("therapist", "Hello.", None, "Bo", "Therapist", "label"),
    ]


def test_lists_keep_their_indices():
    turns = [{"speaker": "client", "text": text} for text in ("One.", "", "Two.")]
    assert speech(to_turns(turns)) == turns
    chat = [{"role": "system", "content": "Be kind."}, {"role": "user", "content": [{"type": "text", "text": "Hi."}]}]
    assert speech(to_turns(chat)) == [{"speaker": "client", "text": "Hi."}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "empty"),
        ("[]", "empty"),
        ("I have a secret.", "no speaker labels"),
        ("T: A secret?\nC: ...", "no client speech"),
        ("I have a secret.\n" + DIALOGUE, "line 1 has text before"),
        (DIALOGUE + "Secret: yes.", "line 5 could be another speaker"),
        (DIALOGUE + "T; a secret?", "without a colon"),
        (DIALOGUE + "T: A secret? C: Yes.", "second speaker label"),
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
        (VTT + f"\nA secret.{CUE}Yes.", "beside its times"),
        (VTT + "\n00:03.000 --> 00:04.000 a secret", "beside its times"),
        (VTT + "\n00:03.000 -> 00:04.000\nA secret.", "line 9 has damaged times"),
        (f"WEBVTT\n\nI have a secret.\n{CUE}T: Hi.", "line 3 is not part of a cue"),
        (f"WEBVTT\n{CUE}A secret.\n{CUE}Yes.", "no speaker labels"),
        (DIALOGUE + "Summary\nA secret.\n" + DIALOGUE, "line 5 starts a summary"),
        ("Session notes\nI have a secret.\n" + DIALOGUE, "line 2 has text before"),
        ("speaker,text\nT,A secret?\nC,#NAME?", "line 3 has a spreadsheet error"),
        ("Ann: A secret.\nAnn: Yes.", "one speaker"),
        ("".join(f"Secret {number}: yes.\n" for number in range(40)) * 2, "not a dialogue"),
        ("T: ¿Cómo ha ido la semana?\nC: Muy mal, tengo un secreto y apenas puedo dormir.", "not English"),
        ("T: Wie war die Woche?\nC: Schlecht, ich schlafe kaum und habe ständig Angst.", "not English"),
        ("T: 这周过得怎么样？\nC: 不太好，我睡不着，很累，也吃不下，每天都这样。", "not English"),
        ('{"a":' * 60 + "1" + "}" * 60, "50 levels"),
        ("PK\x03\x04\x00\x00secret", "damaged"),
        ("\x00\x01\x02secret", "not text"),
        ("%PDF-1.7 secret", "PDF"),
        ("<html>secret", "HTML"),
    ],
)
def test_refusals_name_the_cause_and_hold_no_speech(content, cause, tmp_path):
    path = tmp_path / "session.txt"
    path.write_text(content, encoding="utf-8")
    assert cause in refusal(path)


def test_plain_whisper_is_told_how_to_add_speakers():
    assert "--diarize" in refusal(SAMPLES / "no-speakers" / "whisper.json")


def test_unreadable_input(tmp_path, monkeypatch):
    monkeypatch.setattr(cues, "MAX_SIZE", 500)
    for transcript, cause in [
        (tmp_path / "missing.txt", "cannot be opened"),
        (tmp_path / "session.m4a", "is a recording"),
        ("typed.txt", "no speaker labels"),
        (SAMPLES / "typed.txt", "size limit"),
        (DIALOGUE * 50, "size limit"),
        (EXPECTED, "size limit"),
        (["T: Hi."], "not a turn"),
        (None, "expected text"),
    ]:
        with pytest.raises(TranscriptError, match=cause):
            to_turns(transcript)


@pytest.mark.parametrize("piece", [" ", "a", "1:", ". ", "(", "<v ", "<c.", "&", "\nmore", "\n", "\t", "[", "-"])
@pytest.mark.parametrize("opening", [DIALOGUE, VTT], ids=["text", "vtt"])
def test_long_input_takes_linear_time(opening, piece):
    started = time.process_time()
    assert to_turns(opening + "it " * 30_000 + piece * (50_000 // len(piece)))
    assert time.process_time() - started < 3


def test_readers_import_only_siblings_and_the_standard_library_on_load():
    folder = Path(transcripts.__file__).parent
    modules = ["transcripts"]
    for module in modules:
        for node in ast.parse((folder / f"{module}.py").read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ImportFrom) and node.level:
                assert node.level == 1
                modules += {node.module} - set(modules)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                assert getattr(node, "module", node.names[0].name).partition(".")[0] in sys.stdlib_module_names
