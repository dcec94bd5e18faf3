import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import SESSION, build_model, tag

from counselsum.dialogue import MAX_SENTENCE_WORDS, Dialogue
from counselsum.disfluency import fluent
from counselsum.prompts import summary_prompts

WORDS = ["I", "and", "slept.", "no?", "so,", "cut-", "Dr.", "3.5", "\n", "é", "today"]
SPEECH = st.lists(st.sampled_from(WORDS), max_size=6) | st.lists(
    st.sampled_from(["and", "today"]), min_size=45, max_size=130
)


def alternating(*texts):
    return [{"speaker": ("client", "therapist")[index % 2], "text": text} for index, text in enumerate(texts)]


def sentences(*texts):
    return [sentence.text for sentence in Dialogue.from_turns(alternating(*texts)).sentences]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(SPEECH.map(" ".join), max_size=6))
def test_every_word_is_in_exactly_one_sentence_of_its_speaker(texts):
    turns = alternating(*texts)
    found = Dialogue.from_turns(turns).sentences
    spans = sorted(span for sentence in found for span in sentence.spans)

    assert " ".join(texts[turn][start:end] for turn, start, end in spans).split() == " ".join(texts).split()
    for sentence in found:
        assert len(sentence.text.split()) <= MAX_SENTENCE_WORDS
        assert {turns[span.turn]["speaker"] for span in sentence.spans} == {sentence.speaker}


def test_sentences_keep_titles_doses_and_short_answers_whole():
    assert sentences("No. I saw Dr. Lee. He gave me 2.5 mg. Why?") == [
        "No. I saw Dr. Lee.",
        "He gave me 2.5 mg.",
        "Why?",
    ]


def test_a_sentence_runs_across_a_backchannel_but_not_across_a_question():
    assert sentences("I stopped-", "Mm-hmm.", "-in May.") == ["I stopped in May.", "Mm-hmm."]
    assert len(sentences("I stopped-", "When was that?", "In May.")) == 3


@pytest.mark.parametrize(
    ("spoken", "expected"),
    [
        ("Um, I-I don't, uh, sleep.", "I don't, sleep."),
        ("That's- that's, you know, bad [laughs] news", "That's, bad news"),
        ("I have- I have the the pills [unintelligible 00:02:30]", "I have the pills ..."),
    ],
)
def test_disfluencies_go(spoken, expected):
    assert fluent(spoken) == expected


@pytest.mark.parametrize(
    "text", ["Uh-uh.", "Uh-huh.", "It was so-so, 50-50.", "I like, need it.", "Do you know, or not?", "[crying] No."]
)
def test_answers_and_meanings_stay(text):
    assert fluent(text) == text


@pytest.fixture
def tagged(processor):
    [tags] = tag(build_model("consum"), processor, SESSION)
    tags.components = ["SH", "SH", "DF", "RT", "PD", "PD"]
    tags.filler = [component == "DF" for component in tags.components]
    tags.kept = [False, True, False, True, False, False]
    return processor.dialogue(SESSION), tags


def test_consum_reads_the_kept_turns_in_order_with_their_tags(tagged):
    config = build_model("consum").config
    [prompt] = summary_prompts(*tagged, 1000, config)
    assert prompt.fields["dialogue"] == f"Client history: {SESSION[1]['text']}\nClient reflection: {SESSION[3]['text']}"

    config.use_component_tags = False
    [prompt] = summary_prompts(*tagged, 1000, config)
    assert prompt.fields["dialogue"] == f"Client: {SESSION[1]['text']} {SESSION[3]['text']}"


@pytest.mark.parametrize("window", [10, 80, 1000])
def test_pieces_windows_hold_the_whole_dialogue_once(tagged, window):
    prompts = summary_prompts(*tagged, window, build_model("piece").config)
    assert [index for prompt in prompts for index in prompt.sentences] == list(range(len(tagged[0].sentences)))
    assert (len(prompts) == 1) == (window == 1000)


def test_a_pick_is_shown_after_three_sentences_that_are_not_filler(tagged, processor):
    prompt = processor.statement_prompt(*tagged, 6, build_model("piece").config)
    assert prompt.fields == {
        "context": f"Client: {SESSION[1]['text']} {SESSION[3]['text']}",
        "pick": f"Therapist: {SESSION[4]['text']}",
    }
