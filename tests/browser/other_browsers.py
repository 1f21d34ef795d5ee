"""Firefox and WebKit, by Selenium. Playwright drives them only in builds of its own."""

import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.tools import need, xvfb

FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # it is to reach nothing but the test's own host
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


def _firefox(env):
    options, beside_python = webdriver.FirefoxOptions(), Path(sys.executable).parent
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver") or shutil.which("geckodriver", path=beside_python)
    need(program and driver, "firefox-esr and geckodriver")
    options.binary_location = program
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(driver, env=env))


def _webkit(env):
    driver = shutil.which("WebKitWebDriver")
    need(driver, "webkit2gtk-driver")
    env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "no_proxy": "127.0.0.1"}
    return webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=env))


@contextmanager
def browser(kind, folder):
    """Yields Selenium's driver for "firefox" or "webkit". The browser has a display and a home of its own."""
    with xvfb() as env:
        env = {name: value for name, value in env.items() if not name.startswith(("XDG_", "WAYLAND_"))}
        with {"firefox": _firefox, "webkit": _webkit}[kind](env | {"HOME": str(folder)}) as driver:
            yield driver
