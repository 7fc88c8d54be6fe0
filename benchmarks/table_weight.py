"""How much a new visitor's browser downloads to show the table, as sent over the network."""

import tempfile
from pathlib import Path

from tests.support.api import Client
from tests.support.browser import Visitors, chromium
from tests.support.site import Site
from tests.support.table import Table

SIZES = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => entry.transferSize)"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site, chromium() as browser:
        player = Client.guest(site)
        page = Visitors(browser, site.url).new_page(player=player)
        Table(page, player.create(opponent="cpu")).play_until("discard")
        sizes = page.evaluate(SIZES)
        print(f"{sum(sizes) / 1000:.0f} KB in {len(sizes)} requests, up to the first discard")
