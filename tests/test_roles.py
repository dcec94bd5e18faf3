import pickle
import runpy

import pytest
from reading import EXPECTED, speech

from counselsum.pipelines.role_head import RoleHead, shipped_head
from counselsum.pipelines.role_training import choose_margin, excerpts, fit_weights, module_source
from counselsum.pipelines.transcripts import TranscriptError, UnknownTherapist, speaker_labels, to_turns

MOTHER = "I had panic attacks myself at his age, and I don't sleep either. I just feel like it's my fault."


def session(therapist, client, turns=EXPECTED):
    return "".join(f"{therapist if turn['speaker'] == 'therapist' else client}: {turn['text']}\n" for turn in turns)


def greetings(*labels):
    return "".join(f"{label}: Hello.\n" for label in labels) * 2


def roles_of(transcript, therapist=None, roles=None):
    turns = to_turns(transcript, therapist, roles)
    assert to_turns(turns) == to_turns(turns, therapist, roles) == turns
    assert all((turn["speaker"] == "therapist") == (turn["role"] == "Therapist") for turn in turns)
    return {turn["label"]: turn["role"] for turn in turns}


def sources_of(*arguments):
    return {turn["label"]: turn["role_source"] for turn in to_turns(*arguments)}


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
        ("Therapist", "Heung-min Son", None),
        ("Therapist", "Mom's iPhone", None),
        ("Client", "Therapist", "client"),
        ("Inés Ruiz", "Tomás Ruiz", "ines"),
        ("Ann", "Ann Lee", "ann"),
        ("SPEAKER_01", "SPEAKER_00", "speaker_01"),
    ],
)
def test_labels_decide_in_any_order(therapist, client, choice):
    for labels in ((therapist, client), (client, therapist)):
        assert roles_of(greetings(*labels), choice) == {therapist: "Therapist", client: "Client"}


@pytest.mark.parametrize("labels", [("Speaker 0", "Speaker 1"), ("M", "T"), ("Participant 1", "Participant 2")])
@pytest.mark.parametrize("first", [0, 1])
def test_speech_decides_whoever_speaks_first_under_any_number(labels, first):
    for therapist, client in (labels, labels[::-1]):
        turns = to_turns(session(therapist, client, EXPECTED[first:]))
        assert speech(turns) == EXPECTED[first:]
        assert {turn["role_source"] for turn in turns} == {"inferred"}


@pytest.mark.parametrize("length", [2, 3, 4, 8])
def test_excerpts_are_right_or_unsure(length):
    assert {shipped_head().therapist(said) for said in excerpts(EXPECTED, length)} <= {"therapist", None}


@pytest.mark.parametrize("side", ["therapist", "client"])
def test_two_of_a_kind_are_unsure(side):
    said = [turn["text"] for turn in EXPECTED if turn["speaker"] == side]
    assert shipped_head().therapist({"one": said * 30, "other": said}) is None


@pytest.mark.parametrize(
    ("first", "second", "choice"),
    [
        ("Speaker 0", "Speaker 1", None),
        ("Ellie", "Maren", None),
        ("T", "M", None),
        ("C", "Maren", None),
        ("Mother", "Client", None),
        ("Mother", "Jake", None),
        ("Doctor", "Therapist", None),
        ("Inés Ruiz", "Tomás Ruiz", "Ruiz"),
        ("Joanna", "Dr. Lee", "Ann"),
    ],
)
def test_unclear_roles_ask(first, second, choice):
    with pytest.raises(UnknownTherapist, match=f'"{first}" and "{second}".*--therapist NAME') as caught:
        to_turns(greetings(first, second), choice)
    assert pickle.loads(pickle.dumps(caught.value)).labels == [first, second]
    assert speaker_labels(greetings(first, second)) == [first, second]


@pytest.mark.parametrize(
    ("labels", "roles", "expected"),
    [
        (["Mum", "Teen"], None, ["Mother", "Teen"]),
        (["Client", "Client's mother"], None, ["Client", "Mother"]),
        (["Jake", "Jake (mom)"], None, ["Client 1", "Mother"]),
        (["Client 2", "Client 1"], None, ["Client 2", "Client 1"]),
        (["Partner B", "Partner A"], None, ["Partner B", "Partner A"]),
        (["Sam", "Alex"], None, ["Client 1", "Client 2"]),
        (["Sam", "Client"], None, ["Client 2", "Client"]),
        (["C", "P"], None, ["Client 1", "Client 2"]),
        (["Tom", "Tom Jr"], None, ["Client 1", "Client 2"]),
        (["Maria", "Maria José", "Maria", "Maria José"], None, ["Client 1", "Client 2"]),
        (["Sam (he/him)", "Sam (she/her)"], None, ["Client 1", "Client 2"]),
        (["Sam Lee", "Alex Lee"], {"sam": "client", "Alex": "Partner"}, ["Client", "Partner"]),
        (["Sam", "Alex"], {"Sam": "Partner", "Alex": "Partner"}, ["Partner 1", "Partner 2"]),
        (["Sam", "Alex"], {"Alex": "Counselor"}, ["Client", "Therapist"]),
        (["Mother", "Client"], {"Mother": "Foster mother"}, ["Foster mother", "Client"]),
    ],
)
def test_couples_and_families(labels, roles, expected):
    assert list(roles_of(greetings("Therapist", *labels), roles=roles).values()) == ["Therapist", *expected]


def test_a_family_under_names():
    family = session("Maren", "Tomás") + f"Inés: {MOTHER}\nMaren: Go on.\nInés: {MOTHER}"
    assert roles_of(family) == {"Maren": "Therapist", "Tomás": "Client 1", "Inés": "Client 2"}
    roles = {"Tomas": "Client", "Ines": "Mother"}
    assert roles_of(family, "Maren", roles) == {"Maren": "Therapist", "Tomás": "Client", "Inés": "Mother"}
    assert sources_of(family, None, {"Ines": "Mother"}) == {"Maren": "inferred", "Tomás": "inferred", "Inés": "user"}


def test_a_speaker_who_speaks_once():
    assert roles_of(session("T", "C") + f"Mother: {MOTHER}")["Mother"] == "Mother"
    assert roles_of(session("Maren Holloway", "Tomás Ruiz") + f"Inés Ruiz: {MOTHER}")["Inés Ruiz"] == "Client 2"
    assert roles_of(session("T", "C") + f"Inés: {MOTHER}", roles={"Inés": "Sister"})["Inés"] == "Sister"


def test_a_choice_corrects_turns_that_were_read_before():
    turns = to_turns(session("Maren", "Tomás"))
    assert roles_of(turns, "Tomás") == {"Maren": "Client", "Tomás": "Therapist"}
    assert sources_of(turns, "Maren")["Maren"] == "user"
    with pytest.raises(TranscriptError, match="disagree"):
        to_turns([turns[0] | {"speaker": "client"}, *turns[1:]])


def test_roles_in_a_list_of_turns():
    turns = [{"speaker": "client", "role": role, "text": "Hello."} for role in ("Client", "Mother")]
    assert [turn["role"] for turn in to_turns([EXPECTED[0], *turns])] == ["Therapist", "Client", "Mother"]


@pytest.mark.parametrize(
    ("usual", "slip"),
    [
        ("Tomás Ferreira", "TOMAS FERREIRA"),
        ("Tomás Ferreira", "Ferreira, Tomás"),
        ("Tomás Ferreira", "Tomás Ferreira (he/him)"),
        ("Tomás Ferreira", "Tomás"),
        ("Tomás Ferreira", "Tomás F."),
        ("Client", "C"),
        ("Speaker 2", "speaker_2"),
    ],
)
def test_one_person_spelt_in_two_ways(usual, slip):
    for times in (1, 3):
        turns = to_turns(session("Therapist", usual).replace(f"{usual}:", f"{slip}:", times))
        assert speech(turns) == EXPECTED
        assert {turn["role"] for turn in turns} == {"Therapist", "Client"}


@pytest.mark.parametrize(
    ("roles", "cause"),
    [
        ({"Jo": "Partner"}, "matches no speaker"),
        ({"Lee": "Partner"}, "matches several"),
        ({"Sam": ""}, "must be a word"),
        ({"Sam": "Partner", "Sam Lee": "Mother"}, "two roles"),
        (["Sam"], "must map"),
    ],
)
def test_wrong_roles_are_named(roles, cause):
    with pytest.raises(TranscriptError, match=cause):
        to_turns(greetings("T", "Sam Lee", "Alex Lee"), roles=roles)


def test_training_learns_and_writes_a_module(tmp_path):
    conversations = [EXPECTED] * 5
    head = RoleHead(fit_weights(conversations), choose_margin(conversations))
    assert head.therapist(next(excerpts(EXPECTED, len(EXPECTED)))) == "therapist"
    (tmp_path / "weights.py").write_text(module_source(head), encoding="utf-8")
    module = runpy.run_path(str(tmp_path / "weights.py"))
    assert module["MARGIN"] == head.margin and len(module["WEIGHTS"].split()) == len(head.weights)


@pytest.mark.parametrize("architecture", ["consum"])
def test_the_pipeline_takes_roles(notes):
    transcript = greetings("Maren", "Sam", "Alex")
    [note] = notes(transcript, therapist="Maren", roles={"Sam": "Partner"})
    assert [turn["speaker"] for turn in note["turns"][:3]] == ["therapist", "client", "client"]
    with pytest.raises(TranscriptError, match="matches no speaker"):
        notes(transcript, therapist="Maren", roles={"Jo": "Partner"})
