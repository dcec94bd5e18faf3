"""Headless Chromium, for the tests of the review page and the app."""

import shutil
from contextlib import contextmanager

import pytest

playwright = pytest.importorskip("playwright.sync_api", reason="the browser tests need Playwright: install .[test]")
expect = playwright.expect

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
needs_browser = pytest.mark.skipif(not CHROMIUM, reason="the browser tests need chromium or google-chrome on the PATH")

MARKUP = '</script><!-- <img src="x" onerror="document.title=1"> <b>bold</b> ${1+1} {{value}} $data &amp; `é`'


@contextmanager
def chromium():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@contextmanager
def watched_page(browser, *allowed):
    """A page that fails the test if a script throws, or if it asks for an address that starts with none of these."""
    problems = []

    def check(route):
        if route.request.url.startswith(allowed):
            route.continue_()
        else:
            problems.append(route.request.url)
            route.abort()

    permissions = ["clipboard-read", "clipboard-write"]
    with browser.new_context(viewport={"width": 1366, "height": 768}, permissions=permissions) as context:
        context.route("**", check)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: "Content Security" in message.text and problems.append(message.text))
        yield page
    assert not problems


def clipboard(page):
    return page.evaluate("navigator.clipboard.readText()").replace("\r\n", "\n")
