"""The figures of docs/phone.md: `python -m tests.benchmarks.site [size] [speed] [entries] [screens]`."""

import gzip
import shutil
import sys
from pathlib import Path
from statistics import median, quantiles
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
STARTS = 7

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
    this.addEventListener("message", ({ data }) => data.reply && (self.ready ??= performance.now()));
  }
};"""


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


def speed(browser, folder):
    catalog = load_catalog()
    export_site(catalog, SHIPPED, folder / "site")
    shutil.copytree(next(cache().glob("deno/npm/*/pyodide/*/pyodide.mjs")).parent, folder / "bare")
    (folder / "bare/index.html").write_text(BARE_PAGE)
    (folder / "bare/bare.js").write_text(BARE_WORKER)
    devtools = browser.new_browser_cdp_session()
    with hosting(folder) as address, browser.new_context(**PHONE) as context:
        context.set_default_timeout(120_000)
        page = context.new_page()
        twin = Twin(page, SHIPPED, catalog, folder / "history")
        page.add_init_script(FIRST_REPLY)
        page.goto(f"{address}site/")
        page.wait_for_selector(".kept-offline")
        settle(page)
        painted = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime")
        print(f"First visit: the question at {painted:.0f} ms, Python at {page.evaluate('ready'):.0f} ms")
        twin.sit(mistaken)
        for title, do in (("A verdict", "answer"), ("The next exercise", "next"), ("A reading", "type")):
            times = [taken for action, _, taken in twin.exchanges if action.get("do") == do]
            print(
                f"{title}: median {median(times):.0f} ms, 9 in 10 under {quantiles(times, n=10)[-1]:.0f} ms"
            )

        starts = {"site/#/drill": [], "bare/": []}
        for _ in range(STARTS + 1):
            for place, runs in starts.items():
                page.goto("about:blank")
                page.wait_for_timeout(1000)
                before = processor_seconds(devtools)
                page.goto(address + place)
                ready = page.wait_for_function("() => self.ready", polling=100).json_value()
                runs.append((ready / 1000, processor_seconds(devtools) - before))
        for place, runs in starts.items():
            wall, processor = map(median, zip(*runs[1:], strict=True))
            print(f"Return visit to {place}: {wall:.2f} s, {processor:.2f} s of processor time")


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
        for job in (size, speed, entries, screens):
            if job.__name__ in sys.argv or len(sys.argv) == 1:
                with TemporaryDirectory() as scratch:
                    job(chromium, Path(scratch))
