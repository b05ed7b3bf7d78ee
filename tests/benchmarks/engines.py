"""A whole sitting on the exported site in WebKit or Firefox: `python -m tests.benchmarks.engines ENGINE`.

It needs `selenium`. Firefox needs `firefox-esr` and `geckodriver`; WebKit needs `webkit2gtk-driver`, and a
screen such as `xvfb-run` gives. A second argument is a file for a screenshot.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from quizgen.bank.catalog import load_catalog
from quizgen.practice.request import Request
from quizgen.site.export import export_site
from quizgen.study.exchange import Course
from tests.study.driving import Twin, hosting, mistaken
from tests.study.tour import ENTRIES

COURSE = Course(Request(ENTRIES, len(ENTRIES), seed="engines"), ("en",), "engines")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


class Elements:
    """As much of Playwright's page and locator as `driving` uses."""

    def __init__(self, driver, elements=None):
        self.driver, self.elements = driver, elements

    def locator(self, selector):
        within = self.elements[0] if self.elements else self.driver
        return Elements(self.driver, within.find_elements("css selector", selector))

    def all(self):
        return [Elements(self.driver, [element]) for element in self.elements]

    def count(self):
        return len(self.elements)

    @property
    def first(self):
        return self.all()[0]

    @property
    def last(self):
        return self.all()[-1]

    def click(self):
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'end'})", self.elements[0])
        self.elements[0].click()

    check = click

    def fill(self, text):
        self.click()
        self.elements[0].send_keys(text)

    def add_init_script(self, script):
        """It runs after the page has loaded here, which is still before Python has."""
        self.driver.execute_script(script)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for_function(self, function):
        WebDriverWait(self.driver, 120, 0.2).until(lambda _: self.evaluate(f"Boolean(({function})())"))


def main(engine, screenshot=None):
    os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}
    catalog = load_catalog()
    with TemporaryDirectory() as scratch, {"firefox": firefox, "webkit": webkit}[engine]() as driver:
        export_site(catalog, COURSE, Path(scratch, "site"))
        driver.set_window_size(450, 800)
        page = Elements(driver)
        with hosting(scratch) as address:
            driver.get(f"{address}site/")
            twin = Twin(page, COURSE, catalog, Path(scratch, "history"))
            page.wait_for_function("() => exchanges.length")

            def look():
                if screenshot and not Path(screenshot).exists() and page.locator(".named").count():
                    driver.save_screenshot(screenshot)

            twin.sit(mistaken, look)
            summary = page.evaluate("document.querySelector('main').textContent")
            assert "Score" in summary
            page.wait_for_function("() => document.querySelector('.kept-offline')")

        # The host is gone, and the summary can only come from the history.
        page.evaluate("localStorage.clear()")
        driver.get("about:blank")
        driver.get(f"{address}site/#/done")
        page.wait_for_function("() => document.querySelector('main')")
        assert page.evaluate("document.querySelector('main').textContent") == summary
        version = driver.capabilities["browserVersion"]
    print(f"{engine} {version}: {len(twin.exchanges)} replies as on CPython, and it opened again offline")


if __name__ == "__main__":
    main(*sys.argv[1:])
