import pytest
from reading import texts

from counselsum.pipelines.transcripts import to_turns


def captions(*payloads, length=1):
    cues = (f"00:{2 * n:02}.000 --> 00:{2 * n + length:02}.000\n{text}\n" for n, text in enumerate(payloads))
    return "WEBVTT\n\n" + "\n".join(cues)


def test_markup():
    cue = "<v.loud T><i>Sleep</i> &amp; food?</v> <v C><3 hours, not >8"
    assert texts(captions(cue, "", "a night --> tired.")) == ["Sleep & food?", "<3 hours, not >8 a night --> tired."]


@pytest.mark.parametrize(
    "transcript",
    [
        captions("T: How are you?", "C: Tired,\n\nand low."),
        captions("- T: How are you?\n- C: Tired,", "and low."),
        captions("<v T>How are you?\n<v C>Tired,\n\nand low.") + "\nNOTE Checked.\n\nSTYLE\n::cue {color: red}",
        "1\n0:0:1,5 --> 0:0:2,0\nT: How are you?\n2\n00:03,000 --> 00:04,000\nC: Tired,\n\nand low.",
        "1\n\n00:00:01,000 --> 00:00:02,000\n\nT: How are you?\n\n2\n\n00:00:03 --> 00:00:04\n\nC: Tired, and low.",
        '00:00:03,000 --> 00:00:04,000 X1:4\n{\\an8}<font color="red">C: Tired, and low.</font>\n\n'
        "00:00:01,000 --> 00:00:02,000\n<I>T: How are you?</I>",
    ],
)
def test_irregular_cues(transcript):
    assert texts(transcript) == ["How are you?", "Tired, and low."]


def test_a_spoken_number_is_not_a_cue_number():
    assert texts(captions("T: Out of ten?", "C: About\n\n8", "T: I see.")) == ["Out of ten?", "About 8", "I see."]


@pytest.mark.parametrize(
    "payloads",
    [
        ["C: I wake at three", "C: I wake at three\nand lie there until", "C: and lie there until\nthe alarm."],
        ["<v C>I wake at", "<v C>I wake at three and lie", "<v C>I wake at three and lie there until the alarm."],
        ["C: I wake at three", "I wake at three\nand lie there", "and lie there\nuntil", "until\nthe alarm."],
    ],
)
def test_rolling_captions_are_read_once(payloads):
    assert texts(captions("T: Go on.", *payloads))[1] == "I wake at three and lie there until the alarm."


def test_what_was_said_twice_stays():
    said = ["T: I can do it.", "C: I can do it.", "C: I can do it.", "C: No.", "C: No."]
    assert texts(captions(*said)) == ["I can do it.", "I can do it. I can do it. No. No."]
    assert texts(captions(*said, length=3)) == ["I can do it.", "I can do it. No."]


def test_a_nameless_voice_is_not_the_client():
    turns = to_turns(captions("<v T>Hello.", "<v Client>Hi.", "<v >Hello."))
    assert [turn["role"] for turn in turns] == ["Therapist", "Client", "Client 2"]
