import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from tiny import SESSION, build_model, tag

import counselsum
from counselsum.labels import COMPONENTS, KINDS
from counselsum.pipelines import selection
from counselsum.pipelines.note_formats import BLANK, SECTIONS, note_record
from counselsum.pipelines.note_parts import Session, Statement, Written
from counselsum.pipelines.statements import fact_statement, summary_statements, with_pronouns
from counselsum.words import content_words

TEXT = "\n".join(f"{turn['speaker']}: {turn['text']}" for turn in SESSION)


@pytest.mark.parametrize("note_format", ["soap", "summary"])
def test_the_record_keeps_the_contract(notes, turns, note_format):
    [record] = notes(turns, format=note_format)

    assert json.loads(json.dumps(record)) == record
    assert [{key: turn[key] for key in ("speaker", "text")} for turn in record["turns"]] == SESSION == turns
    assert all(
        t["component"] in COMPONENTS and isinstance(t["kept"], bool) and t["start"] is None for t in record["turns"]
    )
    assert record["statements"]
    for statement in record["statements"]:
        assert statement["text"] in record["summary_text"]
        assert statement["text"] in record["sections"][statement["section"]]
        assert statement["kind"] in KINDS
        assert statement["evidence"] and set(statement["evidence"]) <= set(range(len(turns)))


def test_a_session_of_several_full_windows_is_summarized(notes):
    [record] = notes(SESSION * 40, format="summary")
    assert len(record["turns"]) == 240 and record["statements"]


def test_every_form_of_input_gives_the_same_note(notes, turns, tmp_path):
    file = tmp_path / "session.txt"
    file.write_text(TEXT)
    chat = [{"role": {"therapist": "assistant", "client": "user"}[t["speaker"]], "content": t["text"]} for t in turns]
    assert [notes(form)[0]["statements"] for form in (TEXT, file, chat)] == [notes(turns)[0]["statements"]] * 3


def test_a_list_shares_batches_and_gives_the_notes_of_single_runs(notes, turns):
    sessions, batches = [turns, turns[:2], TEXT, turns[3:] * 2], []
    together = notes(sessions, progress=lambda done, total: batches.append(done))
    assert batches == [0]
    assert together == notes(sessions, batch_size=3) == [notes(session)[0] for session in sessions]


@pytest.mark.parametrize("transcript", ["", "  \n", [], "Therapist: Hello?", [TEXT, ""], "session.txt"])
def test_input_without_client_speech_is_an_error(notes, transcript):
    with pytest.raises(counselsum.TranscriptError):
        notes(transcript)


def test_a_wrong_argument_is_named(notes):
    with pytest.raises(ValueError, match="soap, summary"):
        notes(TEXT, format="sop")
    with pytest.raises(TypeError, match="fromat"):
        notes(TEXT, fromat="soap")


def test_the_checkpoint_names_the_default_format(notes):
    notes.model.config.default_format = "summary"
    assert notes(TEXT)[0]["format"] == "summary"


LOAD_WITHOUT_THE_PACKAGE = """
import json, sys
sys.modules["counselsum"] = None
from transformers import pipeline
notes = pipeline(model=sys.argv[1], trust_remote_code=True)
print(json.dumps([notes(sys.argv[2], format=f, generate_kwargs={"max_new_tokens": 6}) for f in ("soap", "summary")]))
"""


def test_a_saved_pipeline_writes_the_same_note_without_the_package(notes, tmp_path):
    notes.save_pretrained(tmp_path / "saved")
    result = subprocess.run(
        [sys.executable, "-c", LOAD_WITHOUT_THE_PACKAGE, str(tmp_path / "saved"), TEXT],
        cwd=tmp_path,
        env=os.environ | {"HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == [notes(TEXT, format=name) for name in ("soap", "summary")]


def session_of(processor, turns):
    [tags] = tag(build_model("consum"), processor, turns)
    tags.filler = [turn["text"] == "Mm-hmm." for turn in turns]
    return Session(processor.dialogue(turns), tags)


def test_picks_ignore_the_filter_and_reach_every_kind_and_risk(processor):
    session = session_of(processor, SESSION * 50)
    count, tags = len(session.dialogue.sentences), session.tags
    tags.kept = [False] * len(tags.kept)
    tags.fact, tags.key = [0.9] * count, [1 - index / count for index in range(count)]
    tags.kinds = [{"measure": 1}] * (count - 3) + [{"risk": 1}, {"risk": 1}, {"plan": 1}]

    picks = selection.pick_sentences(session)

    assert picks[-3:] == [count - 3, count - 2, count - 1]
    assert len(picks) < count / 4


def test_a_kind_fits_its_speaker(processor):
    session = session_of(processor, SESSION)
    session.tags.kinds[0] = {"symptom": 0.6, "intervention": 0.3, "plan": 0.1}
    session.tags.kinds[2] = {"intervention": 0.6, "symptom": 0.3, "plan": 0.1}
    assert [selection.kind_of(session, sentence) for sentence in (0, 2)] == ["intervention", "symptom"]


def statement(text, kind="symptom", priority=0.0, position=0):
    return Statement(text, kind, (1,), position, priority, content_words(text))


def test_the_budget_never_drops_risk_or_the_only_statement_of_a_kind():
    texts = ["Client sleeps badly.", "Client eats little.", "Client cuts.", "Client owns a gun.", "Client will walk."]
    kinds = ["symptom", "symptom", "risk", "risk", "plan"]
    statements = [statement(text, kind, -n, n) for n, (text, kind) in enumerate(zip(texts, kinds, strict=True))]
    assert selection.keep_statements(statements, 1) == [statements[0], *statements[2:]]


@pytest.mark.parametrize(
    ("other", "count"),
    [
        ("Client states waking early most nights since losing work in spring.", 1),
        ("Client denies waking early most nights since losing work in spring.", 2),
        ("Client reports waking early 4 nights since losing most work in spring.", 2),
        ("Client reports waking early four nights since losing most work in spring.", 2),
        ("Therapist reports waking early most nights since losing work in spring.", 2),
    ],
)
def test_a_repeat_goes_but_not_what_differs_in_negation_number_or_speaker(other, count):
    first = statement("Client reports waking early most nights since losing work in spring.")
    assert len(selection.keep_statements([first, statement(other)], 5)) == count


def test_an_answers_evidence_includes_its_question_and_a_cut_off_draft_becomes_a_quote(processor):
    session = session_of(processor, SESSION)
    prompt = processor.statement_prompt(session.dialogue, session.tags, 7, counselsum.ConSumConfig())
    written = Written(prompt, "Client agreed to keep a sleep diary.", -0.1, finished=True)

    restated, quoted = (fact_statement(session, replace(written, finished=f), processor) for f in (True, False))

    assert (restated.text, restated.evidence, restated.verbatim) == (written.text, (4, 5), False)
    assert quoted.verbatim and SESSION[5]["text"] in quoted.text


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Client denies thoughts of ending the client's life.", None),
        ("Client plans to leave the client's phone outside.", "Client plans to leave their phone outside."),
        (
            "Client reports the client's wife hid the client's pills.",
            "Client reports their wife hid the client's pills.",
        ),
        ("Client reports the kids hid the client's pills.", None),
        ("Client reports someone took the client's car.", None),
        ("Therapist asked about the client's sleep.", None),
    ],
)
def test_a_pronoun_is_used_only_where_it_must_mean_the_client(written, expected):
    assert with_pronouns(written) == (expected or written)


def test_each_sentence_of_a_summary_is_aligned_to_its_turns(processor):
    session = session_of(processor, SESSION)
    [prompt] = processor.summary_prompts(session.dialogue, session.tags, counselsum.PieceConfig())
    written = Written(prompt, "The patient stopped football. The patient wakes at three. The pat", -0.1, finished=False)
    assert [s.evidence for s in summary_statements(session, written, processor)] == [(3,), (1,)]


def test_every_kind_has_one_section_and_an_empty_section_claims_nothing(processor):
    assert sorted(kind for groups in SECTIONS["soap"].values() for kinds in groups for kind in kinds) == sorted(KINDS)
    record = note_record(session_of(processor, SESSION), [statement("Client sleeps badly.")], "soap", "consum", [])
    assert "Subjective\nClient sleeps badly.\n" in record["summary_text"]
    assert record["summary_text"].endswith(f"Plan\n{BLANK}")
