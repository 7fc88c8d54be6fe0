"""Which settings were checked, and whether the running site has the same."""

import os
from difflib import get_close_matches

from fifteentwo.web.server import settings_file
from fifteentwo.web.server.config import PREFIX, Config
from fifteentwo.web.server.last_start import Recalled

from .findings import Finding


def check_settings(recalled: Recalled, running: bool) -> Finding:
    file = settings_file.find(recalled.config.settings)
    known = [name.upper() for name in (*Config.model_fields, "cache")]
    for name in sorted(one.upper() for one in os.environ if one.upper().startswith(PREFIX)):
        near = get_close_matches(name.removeprefix(PREFIX), known, 1, 0.8)
        if near and name != PREFIX + near[0]:
            detail = f"The variable {name} means nothing."
            return Finding("warning", "misspelt", detail, f"Did you mean {PREFIX}{near[0]}?")
    written = file.is_file()
    detail = f"They are read from {file}." if written else "There is no settings file."
    advice = "" if written else "`fifteentwo settings` makes one, which every command reads."
    if recalled.borrowed:
        flags = ", ".join(f"--{settings_file.spelt(name)}" for name in recalled.borrowed)
        detail += f" The site was last started with {flags}, so this check used the same."
        advice = "Other commands do not: to set them once for all, run `fifteentwo settings`."
    if running and recalled.file_changed:
        detail += " The file has changed since the site started."
        return Finding("warning", "changed", detail, "Stop the site, and start it again.")
    return Finding("ok", "ok", detail, advice)
