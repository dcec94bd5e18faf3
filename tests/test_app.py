"""From a transcript to the review page, through the app and through `--html`."""

import json
import os
import tempfile

import psutil
import pytest
from browsing import MARKUP, chromium, clipboard, expect, needs_browser, watched_page
from commands import TEXT, files_holding, save_model

from counselsum.pipelines.cli import main
from counselsum.pipelines.loading import load_pipeline

pytest.importorskip("gradio", reason="the app's tests need Gradio: install .[app]")
pytestmark = needs_browser

SECRET = "quillfeather"
NAMED = TEXT.replace("Therapist:", "Maren Holt:").replace("Client:", "Ben:")
PATIENCE = 60_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory, processor):
    return save_model(tmp_path_factory.mktemp("model"), processor)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("scratch")


@pytest.fixture(scope="module")
def app(folder, scratch):
    from counselsum.pipelines.app_server import serve

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tempfile, "tempdir", str(scratch))
        with serve(load_pipeline(folder)) as app:
            yield app
    assert not list(scratch.glob("counselsum-*"))


@pytest.fixture(scope="module")
def browser(app):  # second, because Gradio cannot start inside Playwright's event loop
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, app):
    with watched_page(browser, app.local_url) as page:
        page.set_default_timeout(PATIENCE)
        page.goto(app.local_url)
        yield page


def drop(page, name, text):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def write(page):
    page.get_by_role("button", name="Write the note").click()
    review = page.frame_locator("#page iframe")
    review.locator("#turns li").first.wait_for()
    return review


def test_it_listens_on_loopback_and_reports_to_nobody(app):
    sockets = psutil.Process(os.getpid()).net_connections()
    assert {one.laddr.ip for one in sockets if one.laddr.port == app.server_port} == {"127.0.0.1"}
    assert not (app.analytics_enabled or app.share or app.run_history)


def test_a_dropped_file_becomes_a_page_and_is_not_kept(page, scratch, capfd):
    drop(page, "family.txt", f"{NAMED}\nAna: He told {SECRET} that he cannot sleep.")
    page.get_by_role("radio", name="Maren Holt").check()
    expect(page.get_by_role("radio", name="Ben: “I wake at three")).not_to_be_checked()
    assert not files_holding(SECRET, scratch)
    for label, role in (("Ben", "Client"), ("Ana", "Mother")):
        page.get_by_label(f"Role of {label}").fill(role)
        page.keyboard.press("Enter")
    page.get_by_role("radio", name="DAP").check()

    review = write(page)
    expect(review.locator("#turns b")).to_have_text([*["Therapist", "Client"] * 3, "Mother"])
    review.get_by_role("button", name="Copy note").click()
    expect(review.get_by_role("status")).to_have_text("Note copied")
    assert "\nData\n" in clipboard(page)
    assert not files_holding(SECRET, scratch) and SECRET not in "".join(capfd.readouterr())
    assert SECRET not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_bad_file_is_explained_and_pasted_text_stays_text(page, scratch):
    drop(page, "broken.json", f'[{{"text": "{SECRET}')
    expect(page.get_by_role("alert").filter(has_text="broken.json: ")).to_be_visible(timeout=PATIENCE)
    assert scratch.name not in page.inner_text("body") and not files_holding(SECRET, scratch)

    page.get_by_label("Or paste it").fill(f"{TEXT} {MARKUP}")
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("radio", name="Therapist")).to_be_checked(timeout=PATIENCE)
    assert write(page).locator("#turns p").last.inner_text().endswith(MARKUP)


@pytest.mark.parametrize("note_format", ["soap", "girp"])
def test_the_commands_page_copies_the_note_that_the_command_prints(browser, folder, tmp_path, note_format):
    session, file = tmp_path / "session.txt", tmp_path / "session.html"
    session.write_text(f"{TEXT}\nTherapist: Any thoughts of suicide?\nClient: Yes, and I have been cutting myself.")
    command = ["summarize", str(session), "--model", folder, "--format", note_format, "--output", str(tmp_path)]
    assert main([*command, "--html"]) == main([*command, "--json"]) == 0

    with watched_page(browser, file.as_uri()) as page:
        page.goto(file.as_uri())
        page.get_by_role("button", name="Copy note").click()
        expect(page.get_by_role("status")).to_have_text("Note copied")
        assert clipboard(page) == json.loads(file.with_suffix(".json").read_text())["summary_text"]
