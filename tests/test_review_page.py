import json
import re

import pytest
from browsing import MARKUP, chromium, clipboard, expect, needs_browser, watched_page
from sample_record import NOTE, STATEMENTS, sample_record

from counselsum.pipelines.review_page import review_page

pytestmark = needs_browser
DENIAL, REFERRAL, SLEEP, WINE, PANIC, STRESS, DIARY, THURSDAY = (row[-1] for row in STATEMENTS)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def record():
    return sample_record()


@pytest.fixture
def show(browser, tmp_path):
    file = tmp_path / "session.html"

    def show(record, name="session"):
        file.write_text(review_page(record, name), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    with watched_page(browser, file.as_uri()) as page:
        yield show


@pytest.fixture
def page(show, record):
    return show(record)


def sentence(page, text):
    return page.locator("#sections").get_by_text(text)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def copied(page, name="Copy note"):
    press(page, name)
    expect(page.get_by_role("status")).to_contain_text("copied")
    return clipboard(page)


def saved(page, action):
    with page.expect_download() as download:
        action()
    return download.value.path().read_text(encoding="utf-8")


def test_the_unedited_note_is_the_records_and_risk_comes_first(page):
    assert copied(page) == NOTE
    assert copied(page, "Copy Plan") == f"{DIARY} {THURSDAY}"
    expect(page.locator("#sections h2").first).to_have_text("Risk")


def test_choosing_a_sentence_highlights_its_evidence_and_scrolls_to_it(page, record):
    evidence = page.locator("#turns .evidence p")
    expect(page.locator("#turns li").nth(25)).not_to_be_in_viewport()
    sentence(page, DIARY).click()
    expect(evidence).to_have_text([record["turns"][index]["text"] for index in (24, 25)])
    expect(evidence.last).to_be_in_viewport()

    page.get_by_text("PHQ-9 symptoms").click()
    page.get_by_text("Low energy, present").click()
    expect(evidence).to_have_text([record["turns"][7]["text"]])


def test_the_strip_maps_the_session_and_leads_to_turns_and_their_sentences(page, record):
    marks = page.locator("#strip span")
    expect(marks).to_have_class([re.compile(turn["component"]) for turn in record["turns"]])
    expect(page.locator("#strip .filtered")).to_have_count(sum(not turn["kept"] for turn in record["turns"]))
    marks.nth(26).click()
    expect(page.locator("#turns li").nth(26)).to_be_in_viewport()
    expect(page.locator(".citing [role=textbox]")).to_have_text([THURSDAY])


def test_sentences_are_edited_moved_deleted_restored_and_added(page):
    sentence(page, SLEEP).fill("Client sleeps from two.")
    page.get_by_role("combobox", name="Section").select_option("Plan")
    press(page, "Move up")
    sentence(page, WINE).click()
    press(page, "Delete")
    assert WINE not in copied(page)

    page.get_by_text("Sentences left out (3)").click()
    for text in (WINE, "shoulders"):
        page.locator("#left-out li", has_text=text).get_by_role("button", name="Restore").click()
    press(page, "Add to Assessment")
    page.keyboard.type("Engaged well.")
    assert copied(page, "Copy Subjective") == f"{REFERRAL} {WINE} {PANIC}"
    assert copied(page, "Copy Assessment") == 'Client said: "My shoulders feel a lot looser." Engaged well.'
    assert copied(page, "Copy Plan") == f"{DIARY} Client sleeps from two. {THURSDAY}"


def test_the_keyboard_alone_is_enough(page):
    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.ariaLabel") == name:
                return
        pytest.fail(f"Tab does not reach {name}")

    tab_to("Modality")
    page.keyboard.type("Video")
    tab_to("Risk status")
    page.keyboard.press("ArrowUp")
    tab_to("Sentence")
    for key in ("Enter", "Alt+Delete", "Enter", "Enter", "Alt+ArrowDown"):
        page.keyboard.press(key)
    tab_to("Move down")
    page.keyboard.press("Enter")
    tab_to("Signature")
    page.keyboard.type("M. Holt")

    text = saved(page, lambda: page.keyboard.press("Control+s"))
    assert f"Subjective\n{SLEEP} {WINE}\n\nObjective\n{STRESS} {PANIC}\n" in text
    assert all(part in text for part in ("Modality: Video", "Suicide, someone else's: ", "Signature: M. Holt"))


def test_risk_flags_are_corrected_added_and_removed(page, record):
    press(page, "Add to Risk")
    page.keyboard.type("Cuts weekly.")
    page.get_by_label("Risk type").last.select_option("self_harm")
    page.get_by_label("Risk status").last.select_option("present")
    page.get_by_label("Risk status").first.select_option("past")
    lines = [record["risk_notice"], "Self-harm, present: Cuts weekly.", f"Suicide, past: {DENIAL}"]
    assert copied(page, "Copy Risk").splitlines() == lines

    page.get_by_label("Remove flag").first.click()
    assert copied(page, "Copy Risk").splitlines() == [*lines[:2], DENIAL]


def test_a_sentence_with_two_findings_is_charted_once_under_the_graver(show, record):
    record["risk"] += [record["risk"][0], record["risk"][0] | {"type": "abuse", "status": "present"}]
    lines = copied(show(record), "Copy Risk").splitlines()
    assert lines[1:] == [f"Abuse, present: {DENIAL}"]


def test_the_note_stops_saying_that_no_risk_was_detected_once_one_is_added(show, record):
    page = show(record | {"risk": [], "statements": record["statements"][1:], "risk_notice": "None detected."})
    assert copied(page, "Copy Risk") == "None detected."
    sentence(page, WINE).click()
    page.get_by_role("combobox", name="Section").select_option("Risk")
    assert copied(page, "Copy Risk") == WINE


def test_copy_save_json_and_print_hold_the_edited_note_alone(page, record):
    sentence(page, SLEEP).fill("Client sleeps from two.")
    page.get_by_label("Reviewed").check()
    expected = NOTE.replace(SLEEP, "Client sleeps from two.").removeprefix(f"{record['notice']}\n\n")
    assert copied(page) == expected
    assert saved(page, lambda: press(page, "Save")) == f"{expected}\n"

    as_json = saved(page, lambda: press(page, "JSON"))
    assert json.loads(as_json)["summary_text"] == expected
    private = [*record["turns"], *record["dropped"], {"text": SLEEP}, {"text": "No, never."}, {"text": "Exhausted"}]
    assert not any(entry["text"] in as_json for entry in private)

    page.emulate_media(media="print")
    assert re.sub("_+", "____", page.inner_text("body")).split() == f"Session note {expected}".split()
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_leaving_asks_first_only_if_edits_would_be_lost(page):
    asks = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))"
    sentence(page, SLEEP).fill("Edited.")
    assert page.evaluate(asks)
    copied(page)
    assert not page.evaluate(asks)


def test_markup_anywhere_in_a_record_stays_text(show, record):
    for entry in (*record["turns"], *record["statements"], *record["dropped"], *record["phq9"]):
        entry.update(dict.fromkeys(entry.keys() & {"text", "label", "role", "quote"}, MARKUP))
    record["headings"]["plan"] = record["fields"]["date"] = record["notice"] = MARKUP
    page = show(record | {"warnings": [MARKUP]}, name=MARKUP)
    expect(page.locator("#turns p").first).to_have_text(MARKUP)
    expect(page.locator("img")).to_have_count(0)
    assert page.title() == "Session note" and f"{MARKUP}\n{MARKUP} {MARKUP}" in copied(page)
