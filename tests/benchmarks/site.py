"""The site's figures: `python -m tests.benchmarks.site [size starts taps entries screens]`."""

import gzip
import shutil
import sys
from collections import defaultdict
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from quizgen.bank.catalog import load_catalog
from quizgen.practice.history import open_history
from quizgen.practice.request import Request
from quizgen.site.export import export_site
from quizgen.site.runtime import cache
from quizgen.study.exchange import Course
from tests.study.driving import PHONE, Twin, hosting, mistaken, right, settle
from tests.study.tour import STICKS_OUT, faults_of, tour

EXAMPLE = Path(__file__).parents[2] / "examples/course"
SHIPPED = Course(Request(), ("en", "ru"), "site")
STARTS = 5

# The stock Pyodide in a worker, as its own manual starts it
BARE_PAGE = """<!doctype html><script>
new Worker("bare.js", { type: "module" }).onmessage = () => (self.ready = performance.now());
</script>"""
BARE_WORKER = (
    'import { loadPyodide } from "./pyodide.mjs"; postMessage((await loadPyodide()).runPython("1"));'
)
# When the site's Python first replies
FIRST_REPLY = """
const Plain = Worker;
self.Worker = class extends Plain {
  constructor(...given) {
    super(...given);
    self.worker = this;
    this.addEventListener("message", ({ data }) => data.reply && (self.ready ??= performance.now()));
  }
};"""
# One action, from the page to Python and back, with the history stored
ACT = """(action) => new Promise((done) => {
  const sent = performance.now();
  worker.onmessage = () => done(performance.now() - sent);
  worker.postMessage({ action: JSON.stringify(action) });
})"""


def size(_, folder):
    for name, banks in (("the shipped course", []), ("the example course", [EXAMPLE])):
        export_site(
            load_catalog(banks), Course(Request(), ("en",) if banks else ("en", "ru"), "site"), folder / name
        )
        files = [path for path in (folder / name).rglob("*") if path.is_file()]
        total = sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)
        print(f"First visit to {name}, gzipped: {total / 1e6:.2f} MB (target 7)")


def processor_seconds(devtools):
    return sum(process["cpuTime"] for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"])


@contextmanager
def first_visit(browser, folder, address):
    with browser.new_context(**PHONE) as context:
        context.set_default_timeout(120_000)
        twin = Twin(context.new_page(), SHIPPED, load_catalog(), folder / "history")
        twin.page.add_init_script(FIRST_REPLY)
        twin.page.goto(f"{address}site/")
        twin.page.wait_for_selector(".kept-offline")
        settle(twin.page)
        yield twin


def starts(browser, folder):
    export_site(load_catalog(), SHIPPED, folder / "site")
    shutil.copytree(next(cache().glob("deno/npm/*/pyodide/*/pyodide.mjs")).parent, folder / "bare")
    (folder / "bare/index.html").write_text(BARE_PAGE)
    (folder / "bare/bare.js").write_text(BARE_WORKER)
    devtools, runs = browser.new_browser_cdp_session(), {"site/#/drill": [], "bare/": []}
    with hosting(folder) as address, first_visit(browser, folder, address) as twin:
        page = twin.page
        painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
        print(f"First visit: the question at {painted:.0f} ms, Python at {page.evaluate('ready'):.0f} ms")
        for _, place in product(range(STARTS + 1), runs):
            page.goto("about:blank")
            page.wait_for_timeout(1000)
            before = processor_seconds(devtools)
            page.goto(address + place)
            ready = page.wait_for_function("() => self.ready", polling=100).json_value()
            runs[place].append((ready / 1000, processor_seconds(devtools) - before))
    for place, (_, *returns) in runs.items():
        wall, processor = map(median, zip(*returns, strict=True))
        print(f"Return visit to {place}: {wall:.2f} s, {processor:.2f} s of processor time")


def taps(browser, folder):
    """A first drill is sat, and then its actions are timed alone, in a new profile and without the driver."""
    export_site(load_catalog(), SHIPPED, folder / "site")
    devtools, times = browser.new_browser_cdp_session(), defaultdict(list)
    with hosting(folder) as address:
        with first_visit(browser, folder, address) as twin:
            twin.sit(mistaken)
        with first_visit(browser, folder, address) as again:
            for action, _ in twin.exchanges:
                before = processor_seconds(devtools)
                wall = again.page.evaluate(ACT, action)
                times[action.get("do")].append((wall, 1000 * (processor_seconds(devtools) - before)))
    for title, do in (("A verdict", "answer"), ("The next exercise", "next"), ("A reading", "type")):
        wall, processor = zip(*times[do], strict=True)
        print(f"{title}: median {median(wall):.0f} ms, mean processor time {mean(processor):.0f} ms")


def entries(browser, folder):
    """Every entry through the site's controls. The twin fails at any reply that is not CPython's."""
    for name, banks in (("shipped", []), ("example", [EXAMPLE])):
        catalog = load_catalog(banks)
        names = tuple(catalog.own or catalog.entries)
        course = Course(Request(names, len(names), seed="walk"), ("en", "ru"), "walk")
        export_site(catalog, course, folder / name)
        for lang in course.languages:
            with hosting(folder) as address, browser.new_context(locale=lang, **PHONE) as context:
                context.set_default_timeout(120_000)
                twin = Twin(context.new_page(), course, catalog, folder / f"{name}-{lang}")
                twin.page.goto(f"{address}{name}/")
                settle(twin.page)
                wide = walk(twin)
            with open_history(twin.history, write=False) as history:
                answers = history.export()["answers"]
            met = {answer["entry"] for answer in answers} & set(names)
            print(f"{name}, {lang}: {len(met)} of {len(names)} entries, {len(answers)} marks as on CPython")
            print(f"  too wide: {wide or 'nothing'}", flush=True)


def walk(twin):
    wide = {}

    def answer(part):
        return (right if len(twin.exchanges) % 3 else mistaken)(part)

    def look():
        if found := twin.page.evaluate(STICKS_OUT):
            wide[twin.page.title()] = found[0]

    twin.sit(answer, look)
    return wide


def screens(browser, folder):
    for lang in ("en", "ru"):
        count, faults = 0, {}
        for page, name in tour(browser, lang, folder, reduced_motion="reduce"):
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                count += 1
                if found := faults_of(page):
                    faults[name, scheme] = found
        print(f"{lang}: {count} screens; faults: {faults or 'none'}", flush=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for job in (size, starts, taps, entries, screens):
            if job.__name__ in sys.argv or len(sys.argv) == 1:
                with TemporaryDirectory() as scratch:
                    job(chromium, Path(scratch))
