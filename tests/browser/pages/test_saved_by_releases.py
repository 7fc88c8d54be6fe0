"""What each release saved in the browser is still used."""

import json

import pytest

from tests.compatibility.frozen import RELEASES
from tests.compatibility.saved import shown
from tests.compatibility.surface import missing


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_the_pages_show_what_they_did(page, release):
    saved = json.loads((release / "browser.json").read_text())
    page.goto("/robots.txt")
    page.evaluate("(storage) => void Object.assign(localStorage, storage)", saved["storage"])
    now = {path: shown(page, path) for path in saved["shown"]}
    assert missing(saved["shown"], now) == [], now
