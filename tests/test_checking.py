"""The rules, each with a kind of error that the writer has made."""

import pytest

from counselsum.pipelines.phrasing import as_summary, joined, with_pronouns, with_role
from counselsum.pipelines.rules import broken_rules


@pytest.mark.parametrize(
    ("rule", "spoken", "true", "false"),
    [
        ("number", "I smoke twenty-five a day.", "Client smokes 25 a day.", "Client smokes 20 a day."),
        ("number", "Maybe a six.", "Client rated confidence at 6 out of 10.", "Client rated confidence at ten."),
        ("unit", "Two beers a night.", "Client has two beers daily.", "Client has two beers a week."),
        ("person", "My mom drank.", "Client reports their mother drank.", "Client reports their father drank."),
        ("denial", "I do think about dying.", "Client reports thoughts of dying.", "Client denies thoughts of dying."),
        ("denial", "I don't know if I can quit.", "Client doubts quitting.", "Client denies being able to quit."),
        ("plan", "Maybe I could walk.", "Client might walk.", "Client agreed to walk."),
        ("dangling", "I'll run on Saturday.", "Client plans to run.", "Client plans to do it."),
        ("pronoun", "My wife says she is tired.", "Client's wife says she is tired.", "Client says she is tired."),
        ("pronoun", "I like my job.", "Client likes the job.", "Client likes my job."),
        (
            "stutter",
            "A pot-potential partner.",
            "Client met a potential partner.",
            "Client met a pot-potential partner.",
        ),
        ("stutter", "Something to think about.", "Client thinks about wine.", "Client thinks about about wine."),
    ],
)
def test_a_rule_tells_a_false_sentence_from_its_true_twin(rule, spoken, true, false):
    assert broken_rules(true, "client", spoken, spoken) == []
    assert broken_rules(false, "client", spoken, spoken) == [rule]


def test_the_therapists_words_are_never_the_clients_report_or_denial():
    spoken = "So you are not suicidal."
    assert broken_rules("Client denies being suicidal.", "therapist", spoken, spoken) == ["speaker", "denial"]


def test_a_reflection_is_not_the_therapists_own_wish():
    spoken = "So you want to rethink the flat."
    assert broken_rules("Therapist wants to rethink the flat.", "therapist", spoken, spoken) == ["speaker"]
    assert broken_rules("Therapist reflected a wish to rethink the flat.", "therapist", spoken, spoken) == []


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Client denies thoughts of ending the client's life.", None),
        ("Client plans to leave the client's phone outside.", "Client plans to leave their phone outside."),
        ("Client believes the client needs to rest.", "Client believes they need to rest."),
        ("Client reports the kids hid the client's pills.", None),
        ("Client reports someone took the client's car.", None),
        ("Therapist asked about the client's sleep.", None),
    ],
)
def test_a_pronoun_is_used_only_where_it_must_mean_the_client(written, expected):
    assert with_pronouns(written) == (expected or written)


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        ("Client reports waking early.", "Client reports waking early, and eating little."),
        ("Client reports not waking early.", None),
        ("Client reports waking early since moving.", None),
        ("Client denies waking early.", None),
    ],
)
def test_reports_are_joined_only_where_the_first_cannot_govern_the_second(first, expected):
    assert joined(first, "Client reports eating little.") == expected


def test_a_role_or_the_summarys_wording_replaces_the_client():
    assert with_role("Client blames the client's job.", "Mother") == "Mother blames the mother's job."
    assert as_summary('Client said: "The client left."') == 'The patient said: "The client left."'
