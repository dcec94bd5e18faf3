"""Take the picture of the review page from a record, as `counselsum summarize --json` prints it."""

import argparse
import json
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from counselsum.pipelines.review_page import review_page


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("--sentence", type=int, default=3, help="the one to choose, from 0 (default: %(default)s)")
    parser.add_argument("--output", type=Path, default=Path(__file__).with_name("review.png"))
    arguments = parser.parse_args()

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(
            viewport={"width": 1280, "height": 800}, device_scale_factor=1.5, reduced_motion="reduce"
        )
        page.set_content(review_page(json.loads(arguments.record.read_text(encoding="utf-8"))))
        page.get_by_role("textbox", name="Sentence").nth(arguments.sentence).focus()
        page.screenshot(path=arguments.output)


if __name__ == "__main__":
    main()
