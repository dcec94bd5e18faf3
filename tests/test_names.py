import pytest

from counselsum.pipelines.names import names_in, without_names


def cleaned(text, *speech, label=None):
    turns = [{"speaker": "client", "text": said, "label": label} for said in speech or [text]]
    return without_names(text, names_in(turns))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Client reports arguing with Karen.", "Client reports arguing with [name]."),
        ("my wife Karen said so", "my wife said so"),
        ("my wife karen said so", "my wife said so"),
        ("My sister, Temperance, lives there.", "My sister lives there."),
        ("I could text my cousin, Jess, she's near.", "I could text my cousin, she's near."),
        ("I took my son Will's keys.", "I took my son's keys."),
        ("Oyelaran, my boss, shouted.", "My boss shouted."),
        ("Dr. Okafor prescribed Zoloft.", "The doctor prescribed Zoloft."),
        ("I saw my psychiatrist, Dr. Okafor.", "I saw my psychiatrist."),
        ("Mrs. O'Leary complained.", "[name] complained."),
        ("Thanks, Ngaire.", "Thanks."),
        ("Karen, what do you think?", "What do you think?"),
        ("I met Karen Smythe-Jones on Monday.", "I met [name] on Monday."),
        ("My daughter May was born in May.", "My daughter was born in May."),
        ("I told my wife Karen was ill.", "I told my wife [name] was ill."),
        ("My wife, Karen, and my son came.", "My wife, [name], and my son came."),
    ],
)
def test_names_go_and_the_meaning_stays(text, expected):
    assert cleaned(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Client takes Zoloft and Allegra, and goes to AA in Austin.",
        "Therapist gave the Beck Depression Inventory in May.",
        "Will you mark the bill? I hope so. Grace period ends at Christmas.",
        "Mother said God wants it. Nobody asked.",
        "I gave my son Ritalin, St. John's wort and a Dr Pepper.",
        "will you pay the bill in may",
        "",
    ],
)
def test_other_words_stay(text):
    assert cleaned(text) == text


def test_a_name_is_known_from_elsewhere_in_the_transcript():
    assert cleaned("Client misses Hope.", "My niece Hope left.") == "Client misses [name]."
    assert cleaned("Will you call?", "My son Will left.") == "Will you call?"


def test_labels_give_names_but_roles_do_not():
    assert cleaned("ask holloway", label="Maren Holloway") == "ask [name]"
    for label in ("T", "Speaker 0", "Client", "Mother"):
        assert cleaned(f"{label} spoke.", label=label) == f"{label} spoke."
