"""From checked sentences to a note, with the sentences written out so that each case can be read."""

import pytest
from tiny import SESSION, build_model, tag

import counselsum
from counselsum.labels import KINDS
from counselsum.pipelines import selection
from counselsum.pipelines.assembling import assemble
from counselsum.pipelines.checking import check_all
from counselsum.pipelines.note_formats import TEMPLATES, template_of
from counselsum.pipelines.note_parts import Checked, Session, Statement, Written
from counselsum.pipelines.note_record import BLANK, NO_RISK, clinician_fields, note_record
from counselsum.screen import Mention
from counselsum.words import content_words

CONFIG = counselsum.ConSumConfig()


def session_of(processor, turns, mentions=()):
    [tags] = tag(build_model("consum"), processor, turns)
    tags.filler = [turn["text"] == "Mm-hmm." for turn in turns]
    return Session(processor.dialogue(turns), tags, [Mention(*mention, 0.9) for mention in mentions])


def spoken(*lines):
    """Each line is "Role: text"."""
    pairs = [line.split(": ", 1) for line in lines]
    return [{"speaker": "therapist" if r == "Therapist" else "client", "role": r, "text": text} for r, text in pairs]


def note(processor, turns, drafts, mentions=()):
    """`drafts` maps a spoken sentence to what was written for it, and its support."""
    session = session_of(processor, turns, mentions)
    attempts = []
    for pick, (text, support) in drafts.items():
        written = Written(processor.statement_prompt(session.dialogue, session.tags, pick, CONFIG), text, 0, True)
        attempts.append(Checked(written, pick, (pick,), support, 0.1, dict.fromkeys(KINDS, 0) | {"symptom": 1}))
    content = assemble(session, attempts, processor, 0.5, summary=False)
    return note_record(session, content, "soap", TEMPLATES["soap"], clinician_fields({}), "consum")


def test_a_failed_sentence_is_dropped_and_only_the_speakers_words_can_be_restored(processor):
    record = note(processor, SESSION, {2: ("Client wakes at three.", 0.9), 5: ("Client plays football.", 0.2)})
    assert [statement["text"] for statement in record["statements"]] == ["Client wakes at three."]
    [dropped] = record["dropped"]
    assert dropped["reason"] == "unsupported" and "stopped going to football" in dropped["text"]
    assert f"Risk\n{NO_RISK}\n" in record["summary_text"] and f"Plan\n{BLANK}" in record["summary_text"]


def test_findings_head_the_note_present_first_and_name_what_was_denied(processor):
    turns = spoken("Therapist: Has he ever choked you?", "Client: No, never that.", "Client: He hit me on Sunday.")
    drafts = {1: ("Client denies being hurt.", 0.9), 2: ("Client reports being hit on Sunday.", 0.9)}
    record = note(processor, turns, drafts, [(1, "abuse", "denied"), (2, "abuse", "present")])
    assert record["sections"]["risk"].splitlines() == [
        'Abuse, present: Client reports being hit on Sunday: "He hit me on Sunday."',
        'Abuse, specific denial: Therapist: "Has he ever choked you?" Client: "No, never that."',
    ]


@pytest.mark.parametrize(
    ("answer", "count"), [("No, nothing like that at all.", 1), ("I only think about sleeping.", 0)]
)
def test_a_denial_needs_the_client_to_have_said_no(processor, answer, count):
    turns = spoken("Therapist: Do you think about dying?", f"Client: {answer}")
    assert len(note(processor, turns, {1: ("", 0)}, [(1, "suicide", "denied")])["risk"]) == count


@pytest.mark.parametrize(("text", "support"), [("Client reports thoughts of dying.", 0.1), ("Client denies dying.", 1)])
def test_a_bare_yes_falls_back_to_question_and_answer(processor, text, support):
    turns = spoken("Therapist: Do you think about dying?", "Client: Yes.")
    [finding] = note(processor, turns, {1: (text, support)}, [(1, "suicide", "present")])["statements"]
    assert finding["text"] == 'Therapist: "Do you think about dying?" Client: "Yes."'
    assert finding["verbatim"] and finding["evidence"] == [0, 1]


def test_a_mothers_history_is_not_her_teenagers(processor):
    turns = spoken("Client: School is fine, mostly.", "Mother: I took an overdose at her age.")
    record = note(processor, turns, {1: ("Client reports taking an overdose.", 0.9)}, [(1, "suicide", "past")])
    assert record["statements"][0]["text"].startswith("Mother reports taking an overdose")
    assert record["statements"][0]["role"] == record["risk"][0]["role"] == "Mother"
    assert processor.evidence_script(processor.dialogue(turns), 1).endswith("\nClient: I took an overdose at her age.")


@pytest.mark.parametrize(("step", "kind"), [("review the form", "response"), ("review the diary next week", "plan")])
def test_leave_to_go_on_talking_is_no_plan(processor, step, kind):
    session = session_of(processor, SESSION)
    written = Written(
        processor.statement_prompt(session.dialogue, session.tags, 7, CONFIG), f"Client agreed to {step}.", 0, True
    )
    attempt = Checked(written, 7, (7,), 1, 1, dict.fromkeys(KINDS, 0) | {"plan": 1})
    assert [s.kind for s in assemble(session, [attempt], processor, 0.5, summary=False).statements] == [kind]


@pytest.mark.parametrize(
    ("speech", "quoted"),
    [
        ("I drink four glasses of juice every morning.", True),
        ("And then I just study for the next three months.", False),
        ("Everything as a whole package, I guess, good health.", False),
        ("I have a beer or two after a long day, so.", False),
    ],
)
def test_a_remark_is_quoted_only_if_it_stands_alone(processor, speech, quoted):
    session = session_of(processor, spoken(f"Client: {speech}"))
    written = Written(processor.statement_prompt(session.dialogue, session.tags, 0, CONFIG), "", 0, True)
    assert selection.quotable(session, Checked(written, 0, (0,), 0, 1, dict.fromkeys(KINDS, 1)), processor) == quoted


@pytest.mark.parametrize(("answer", "quoted"), [("About an eight.", True), ("Hard to say.", False)])
def test_a_rating_that_fails_is_quoted_with_its_question(processor, answer, quoted):
    turns = spoken("Therapist: On a scale of 0 to 10, how stressed are you?", f"Client: {answer}")
    assert ("how stressed" in note(processor, turns, {1: ("", 0)})["summary_text"]) == quoted


def test_only_what_must_be_charted_is_written_again(processor):
    session = session_of(processor, SESSION, [(2, "medication", "present"), (3, "medication", "present")])
    prompts = {pick: processor.statement_prompt(session.dialogue, session.tags, pick, CONFIG) for pick in (2, 3, 5)}
    attempts = [Checked(Written(p, "", 0, True), pick, (pick,), pick == 3, 1, {}) for pick, p in prompts.items()]
    assert selection.worth_rewriting(session, attempts, 0.5) == [2]


@pytest.mark.parametrize(
    ("text", "probability", "key", "required"),
    [
        ("Client scored sixteen on the PHQ-9.", 0, 0, True),
        ("Client filled in the PHQ-9.", 0, 0, False),
        ("Client left it in the car.", 0.45, 0.05, False),
        ("Client stopped the pills.", 0.45, 0.5, True),
        ("Client stopped the pills.", 0.9, 0.05, True),
    ],
)
def test_a_score_and_a_likely_duty_outlast_the_budget(processor, text, probability, key, required):
    session = session_of(processor, SESSION)
    session.tags.key[2] = key
    session.mentions.extend([Mention(2, "medication", "present", probability)] if probability else [])
    written = Written(processor.statement_prompt(session.dialogue, session.tags, 2, CONFIG), text, 0, True)
    attempt = Checked(written, 2, (2,), 1, 0.1, dict.fromkeys(KINDS, 1))
    assert assemble(session, [attempt], processor, 0.5, summary=False).statements[0].required == required


def test_a_word_meets_its_inflections():
    assert content_words("quitting, stressed, drinks") == content_words("quit, stress, drinking")


def test_no_name_reaches_the_note_in_a_sentence_or_a_quote(processor):
    turns = spoken("Client: My wife Karen threw a plate at me.", "Client: I argue with Karen daily.")
    drafts = {0: ("", 0), 1: ("Client reports arguing with Karen daily.", 0.9)}
    record = note(processor, turns, drafts, [(0, "abuse", "present")])
    assert len(record["statements"]) == 2 and "Karen" not in record["summary_text"]


@pytest.mark.parametrize(("status", "kept"), [("present", True), ("denied", False)])
def test_medication_is_always_kept_and_means_are_with_present_risk(processor, status, kept):
    turns = spoken("Client: I stopped the sertraline.", "Client: The rifle is in the shed.", "Client: Dying, hmm.")
    mentions = [(0, "medication", "present"), (1, "means", "present"), (2, "suicide", status)]
    text = note(processor, turns, dict.fromkeys(range(3), ("", 0)), mentions)["summary_text"]
    assert "I stopped the sertraline." in text and ("rifle" in text) == kept


def test_evidence_includes_the_question_and_a_cut_off_draft_fails(processor):
    session = session_of(processor, SESSION)
    prompt = processor.statement_prompt(session.dialogue, session.tags, 7, CONFIG)
    drafts = [(session, Written(prompt, "Client agreed to keep a diary.", -0.1, done)) for done in (True, False)]
    whole, cut = check_all(build_model("consum"), processor, drafts)
    assert session.turns_of(whole.sources) == (4, 5) and whole.support > 0 == cut.support


def test_a_sentence_of_a_summary_is_aligned_to_its_turns_and_checked(processor):
    session = session_of(processor, SESSION)
    [prompt] = processor.summary_prompts(session.dialogue, session.tags, counselsum.PieceConfig())
    texts = ["The patient stopped football.", "The patient wakes at four most nights."]
    true, false = check_all(build_model("consum"), processor, [(session, Written(prompt, t, 0, True)) for t in texts])
    assert [session.turns_of(one.sources) for one in (true, false)] == [(3,), (1,)]
    assert true.support > 0 == false.support


def test_the_reason_for_the_visit_must_recur_in_the_speakers_words(processor):
    session = session_of(processor, [*SESSION[3:], *spoken("Client: I do need more sleep.")])
    prompt = processor.focus_prompt(session.dialogue, session.tags, CONFIG)
    subjects = ("sleep", "insomnia", "football")
    drafts = [(session, Written(prompt, f"Client attended to discuss {subject}.", 0, True)) for subject in subjects]
    assert [one.support > 0 for one in check_all(build_model("consum"), processor, drafts)] == [True, False, False]


def test_picks_ignore_the_filter_and_reach_every_kind_and_risk(processor):
    count = len(processor.dialogue(SESSION * 50).sentences)
    session = session_of(processor, SESSION * 50, [(count - 3, "suicide", "past")])
    tags = session.tags
    tags.kept = [False] * len(tags.kept)
    tags.fact, tags.key = [0.9] * count, [1 - index / count for index in range(count)]
    tags.kinds = [{"measure": 1}] * (count - 1) + [{"plan": 1}]
    tags.fact[count - 3] = 0

    picks = selection.pick_sentences(session)

    assert picks[-2:] == [count - 3, count - 1] and len(picks) < count / 4


def test_a_kind_fits_its_speaker(processor):
    session = session_of(processor, SESSION)
    session.tags.kinds[0] = {"symptom": 0.6, "intervention": 0.3, "plan": 0.1}
    session.tags.kinds[2] = {"intervention": 0.6, "symptom": 0.3, "plan": 0.1}
    assert [selection.kind_of(session, sentence) for sentence in (0, 2)] == ["intervention", "symptom"]


def statement(text, kind="symptom", rank=0, **fields):
    return Statement(text, kind, (1,), rank, -rank, content_words(text), **fields)


def test_the_budget_never_drops_a_duty_or_the_only_statement_of_a_kind():
    statements = [
        statement("Client sleeps badly."),
        statement("Client eats little.", rank=1),
        statement("Client stopped lithium.", rank=2, required=True),
        statement("Client will walk.", "plan", rank=3),
    ]
    assert selection.keep_statements(statements, 1) == ([statements[0], *statements[2:]], [(statements[1], "length")])


@pytest.mark.parametrize(
    ("other", "count"),
    [
        ("Client states waking early most nights since losing work in spring.", 1),
        ("Client reports guilty waking early most nights since losing work in spring.", 1),
        ("Client denies waking early most nights since losing work in spring.", 2),
        ("Client reports waking early 4 nights since losing most work in spring.", 2),
        ("Client reports waking early four nights since losing most work in spring.", 2),
        ("Therapist reports waking early most nights since losing work in spring.", 2),
    ],
)
def test_a_repeat_goes_but_not_what_differs_in_negation_number_or_speaker(other, count):
    first = statement("Client reports waking early most nights since losing work in spring.")
    assert len(selection.keep_statements([first, statement(other)], 5)[0]) == count


@pytest.mark.parametrize("name", TEMPLATES)
def test_every_kind_has_one_heading(name):
    assert sorted(["risk", *(kind for kinds in TEMPLATES[name].values() for kind in kinds)]) == sorted(KINDS)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('Plan = ["plan"]', "exactly one heading.*symptom"),
        ('Plan = ["plans"]', "list of kinds"),
        ("Plan: plan", "line 1"),
    ],
)
def test_a_bad_template_is_refused_with_its_cause(tmp_path, text, cause):
    (file := tmp_path / "own.toml").write_text(text)
    with pytest.raises(ValueError, match=f"own.toml: .*{cause}"):
        template_of(file)
