"""Firefox and WebKit as the system has them, by Selenium: Playwright drives only builds of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

PATIENCE = 240
PAINTED = """
    const frame = () => new Promise(requestAnimationFrame);
    return frame().then(() => document.fonts.ready).then(frame).then(frame);
"""
# What is on show, by the words in it or in its label.
FIND = """
    const [selector, words] = arguments;
    const shown = (node) => node.checkVisibility() && !node.closest("[aria-busy], .shifting");
    const all = [...document.querySelectorAll(selector)];
    return all.find((node) => node.textContent.includes(words) && shown(node));
"""


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"there is no {names[0]} on PATH"
    )


def _selenium():
    return pytest.importorskip("selenium.webdriver", reason="Selenium is not installed")


@contextmanager
def _screen():
    """The environment for a window that nobody sees."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
        finally:
            server.terminate()


@contextmanager
def firefox(width):
    webdriver = _selenium()
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        # Its window will not be as narrow as a phone.
        size = {"width": width, "height": 740}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
        yield driver


@contextmanager
def webkit(width):
    webdriver = _selenium()
    with _screen() as environment, TemporaryDirectory() as settings:
        # Nor will this one, unless its toolbar is squeezed.
        Path(settings, "gtk-3.0").mkdir()
        Path(settings, "gtk-3.0/gtk.css").write_text(
            "* { min-width: 0; padding: 0; margin: 0; font-size: 4px; }"
        )
        environment["XDG_CONFIG_HOME"] = settings
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_size(width, 770)
            yield driver


class Window:
    """Each look leaves a picture in `album`, for a person to go through."""

    def __init__(self, driver, width, album):
        self.driver = driver
        self.width = width
        self.album = album
        album.mkdir()

    def find(self, selector, words=""):
        waiting = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait(self.driver, PATIENCE)
        return waiting.until(
            lambda driver: driver.execute_script(FIND, selector, words), f"{selector} {words}"
        )

    def press(self, words, selector="a, button, label, summary"):
        control = self.find(selector, words)
        self.driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", control)
        control.click()

    def text(self, selector):
        return self.driver.execute_script("return document.querySelector(arguments[0]).textContent", selector)

    def look(self, name):
        self.driver.execute_script(PAINTED)
        self.driver.save_screenshot(self.album / f"{name}.png")
        widths = self.driver.execute_script("return [innerWidth, document.documentElement.scrollWidth]")
        assert max(widths) == self.width, name
