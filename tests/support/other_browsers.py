"""The system's Firefox and WebKit. Selenium drives them, as Playwright needs its own builds."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.support.postgres import free_port

PHONE = (390, 844)
PLAIN_HOST = "cribbage.test"
"""Firefox takes this name to be this computer, yet treats it as any other site on plain HTTP."""

# Selenium must neither download a browser nor report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def _program(*names, also=()):
    found = [*filter(None, map(shutil.which, names)), *map(str, also)]
    assert found, f"{names[0]} is missing: `make test` installs it"
    return found[0]


@contextmanager
def firefox(folder):
    """Gives the driver, and the host name by which it should visit this computer."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    # A proxy on a closed port stops Firefox's own requests for updates and the like.
    closed = free_port()
    preferences = {
        "network.dns.localDomains": PLAIN_HOST,
        "network.proxy.type": 1,
        "network.proxy.no_proxies_on": PLAIN_HOST,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
        **{f"network.proxy.{scheme}_port": closed for scheme in ("http", "ssl")},
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        _program("geckodriver", also=Path(sys.prefix).glob("gecko/bin/geckodriver")),
        env=os.environ | {"HOME": str(folder)},
    )
    with webdriver.Firefox(options, service) as driver:
        size = {"width": PHONE[0], "height": PHONE[1]}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver, PLAIN_HOST


@contextmanager
def webkit(folder):
    """Gives the driver, and the host name by which it should visit this computer."""
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = _program("MiniBrowser", also=browsers)
    options.add_argument("--automation")
    # The toolbar's padding would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text("button, entry { padding: 0; margin: 0; min-width: 0 }")
    with _virtual_screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "NO_AT_BRIDGE": "1",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            # This driver may never answer, as when asked for a screenshot, and has no time limit.
            driver.command_executor.client_config.timeout = 60
            driver.set_window_size(*PHONE)
            yield driver, "127.0.0.1"


@contextmanager
def _virtual_screen():
    """WebKit cannot run without a screen. Xvfb picks a free display, and prints its number."""
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
