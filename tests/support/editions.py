"""A site whose static files a test can change between two starts, as an upgrade does."""

import shutil
from functools import partial

from fifteentwo.web.pages import assets, site_files

from .no_engine import leave_the_engine_unloaded
from .site import Site


def _serve_from(folder):
    assets.FOLDER = site_files.FOLDER = folder
    assets.VERSION = assets.fingerprint()
    leave_the_engine_unloaded()


class ChangingSite(Site):
    def __init__(self, folder):
        self.files = folder / "static"
        shutil.copytree(assets.FOLDER, self.files)
        super().__init__(folder, prepare=partial(_serve_from, self.files))

    def publish(self, edition):
        """From the next start, every page's script sets `window.edition` to this."""
        script = (assets.FOLDER / "js/pages/site.js").read_text()
        (self.files / "js/pages/site.js").write_text(f"{script}window.edition = {edition};\n")
