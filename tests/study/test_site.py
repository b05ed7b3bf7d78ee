"""The exported site, in Chromium. Python takes seconds to start there, so each test tells a longer story."""

import gzip
import shutil
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from threading import Event
from zipfile import ZipFile

import pytest
from PIL import Image

from quizgen.bank.catalog import load_catalog
from quizgen.practice.history import open_history
from quizgen.practice.request import Request
from quizgen.site.export import export_site
from quizgen.study.exchange import Action, Course
from tests.study.driving import Handler, Twin, enter, go, hosting, mistaken, on_the_table, right, settle, tap

COURSE = Course(Request(count=4), ("en", "ru"), "site")
BANK = """
shapes:
  title: Shapes
  parts:
    round: {type: choice, ask: Which is red?, options: {r: {image: red.png}, b: {image: blue.png}}, answer: r}
    tail: {type: number, ask: The normal distribution at 1?, answer: pnorm(1), places: 3}
on-the-exam:
  text: [A secret., {image: secret.png}]
  parts: {x: {type: integer, answer: 424242}}
cards:
  hidden: {title: A secret, teaches: [on-the-exam], facts: {f: {front: Secret, back: Secret}}}
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory, catalog):
    """A folder to host, with the site in a subfolder."""
    root = tmp_path_factory.mktemp("host")
    export_site(catalog, COURSE, root / "my course")
    return root


@pytest.fixture
def bank(tmp_path):
    for name, colour in (("red", "red"), ("blue", "blue"), ("secret", "green")):
        Image.new("RGB", (40, 40), colour).save(tmp_path / f"{name}.png")
    (tmp_path / "bank.yaml").write_text(BANK)
    return tmp_path / "bank.yaml"


def first_part(twin):
    twin.study.reply(Action("drill"))
    return on_the_table(twin.history)[1].exercise.parts[0]


def test_a_student_answers_before_python_is_there_and_finishes_offline(exported, tab, catalog, tmp_path):
    may_go_on, asked_for = Event(), []

    class Slow(Handler):
        def do_GET(self):
            if self.path.endswith(".wasm"):
                may_go_on.wait(60)
            super().do_GET()

    twin = Twin(tab, COURSE, catalog, tmp_path / "history")
    tab.context.on("request", lambda request: asked_for.append(request.url))
    with hosting(exported, Slow) as address:
        tab.goto(f"{address}my course/")
        enter(tab, first_part(twin), mistaken(first_part(twin)), "en")
        tab.click('[value="answer"]')
        assert "Your answer is kept" in tab.inner_text("#waiting")
        may_go_on.set()
        tab.wait_for_selector(".verdict, #doubt")
        twin.catch_up()
        tab.wait_for_selector(".kept-offline")
        assert tab.context.new_cdp_session(tab).send("Page.getAppManifest")["errors"] == []
    assert all(url.removeprefix("blob:").startswith(address) for url in asked_for)

    tab.context.set_offline(True)
    tab.reload()
    settle(tab)
    twin.sit(mistaken)
    assert tab.inner_text("h1") == "Summary"
    for place in ("", "mistakes", "theory/match", "more"):
        go(tab, place)
    twin.catch_up()

    with tab.expect_download() as saving:
        tap(tab, "save")
    with (
        open_history(saving.value.path(), write=False) as saved,
        open_history(twin.history, write=False) as own,
    ):
        assert saved.skills() == own.skills() != {}
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.set_input_files("[type=file]", {"name": "x", "mimeType": "text/plain", "buffer": b"a note"})
    assert "damaged" in tab.inner_text(".alert")

    # The rest of the pages need nothing that the site's Python lacks.
    tab.set_input_files("[type=file]", Path(__file__).parents[1] / "data/released/history-1.sqlite")
    tab.wait_for_selector(".alert.good")
    go(tab, "")
    tab.click("summary")
    tab.fill("[name=day]", str(date.today() + timedelta(days=5)))
    tap(tab, "date")
    assert "Exam in 5 days" in tab.inner_text("summary")
    go(tab, "check")
    go(tab, "mock")
    tap(tab, "start")
    assert tab.inner_text(".clock").startswith(("16:00", "15:"))
    go(tab, "mock/end")
    tap(tab, "hand-in")
    assert tab.inner_text(".score").startswith("0 of")


def test_a_second_tab_and_a_new_version_of_the_site_lose_nothing(exported, tab, catalog, bank, tmp_path):
    site = Path(shutil.copytree(exported / "my course", tmp_path / "site"))
    twin = Twin(tab, COURSE, catalog, tmp_path / "history")
    with hosting(site) as address:
        tab.goto(address)
        tab.wait_for_selector(".kept-offline")
        second = tab.context.new_page()
        second.goto(f"{address}#/drill")
        settle(second)
        for page in (tab, second):
            enter(page, first_part(twin), right(first_part(twin)), "en")
            tap(page, "answer")
        assert "moved on in another tab" in second.inner_text(".alert")
        second.close()

        own = Course(Request(("shapes",), 1), ("en",), "site")
        export_site(load_catalog([bank]), own, site)
        tab.evaluate(
            "navigator.serviceWorker.ready.then((worker) => worker.update())"
            ".then((one) => self.next = one.installing)"
        )
        # It waits only while a tab has the version before, and this one was opened before there was any.
        tab.wait_for_function("() => ['installed', 'activated'].includes(next.state)")
    tab.goto(f"{address}index.html#/more")
    settle(tab)
    with tab.expect_download() as saving:
        tap(tab, "save")
    with open_history(saving.value.path(), write=False) as saved:
        assert [answer["verdict"] for answer in saved.export()["answers"]] == ["correct"]

    # The new course is a teacher's, with pictures and a distribution, which need no Pillow and no YAML here.
    go(tab, "drill/bank")
    assert tab.locator(".givens img").count() == 2
    tap(tab, "give-up")
    tab.fill(".reply input", "0.841")
    tap(tab, "answer")
    assert tab.locator(".verdict.good").count() == 1


def test_with_wrong_types_and_a_full_disk_the_site_works_and_says_what_it_cannot_keep(exported, tab):
    class Careless(Handler):
        def guess_type(self, path):
            return super().guess_type(path) if path.endswith((".html", ".js", ".css")) else "text/plain"

    with hosting(exported, Careless) as address:
        devtools = tab.context.new_cdp_session(tab)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": address.rstrip("/"), "quotaSize": 1})
        tab.goto(f"{address}my course/")
        settle(tab)
        tap(tab, "give-up")
        assert "No answer" in tab.inner_text(".verdict")
        assert "cannot store your history" in tab.inner_text("#not-stored")


@pytest.mark.parametrize("damage", [lambda data: data[:1000], lambda data: data[::-1], lambda _: b""])
def test_a_broken_download_is_said_to_be_one_and_is_not_kept(exported, tab, tmp_path, damage):
    site = Path(shutil.copytree(exported / "my course", tmp_path / "site"))
    (wasm,) = site.glob("*/*.wasm")
    wasm.write_bytes(damage(wasm.read_bytes()))
    with hosting(site) as address:
        tab.goto(address)
        assert "did not download" in tab.inner_text("#broken-download")
        assert not tab.evaluate("path => caches.match(path)", wasm.relative_to(site).as_posix())


def test_a_file_on_disk_and_a_host_that_serves_no_scripts_get_a_plain_message(exported, tab):
    class AllText(Handler):
        def guess_type(self, path):
            return "text/html" if path.endswith(".html") else "text/plain"

    with hosting(exported, AllText) as address:
        for page in ((exported / "my course/index.html").as_uri(), f"{address}my course/"):
            tab.goto(page)
            tab.wait_for_selector("#no-script :text('Open it from a web address')")


def test_only_the_entries_named_go_into_a_site(quizgen, bank):
    assert quizgen("export", "site", "--bank", bank, "-o", "site").exit_code == 0
    assert quizgen("export", "site", "shapes", "--bank", bank, "--lang", "ru", "-o", "site").exit_code == 0
    (course,) = Path("site").glob("course-*/course.pack")
    with ZipFile(BytesIO(gzip.decompress(course.read_bytes()))) as archive:
        published = b"".join(archive.read(name) for name in archive.namelist() if "mpmath" not in name)
    page = Path("site/index.html").read_bytes()
    assert b"blue.png" in published
    assert b'"languages":["ru"]' in page
    for secret in (b"secret", b"424242", b"on-the-exam", str(bank.parent).encode().lower()):
        assert secret not in (published + page).lower()
    notices = Path("site/licences.txt").read_text("utf-8")
    assert all(name in notices for name in ("Mozilla Public", "PYTHON SOFTWARE", "msgspec", "mpmath", "GUST"))


def test_a_site_is_refused_for_an_exam_or_among_other_files(quizgen):
    Path("exam.yaml").write_text("questions: [patience-stop]\n")
    assert "only for practice" in quizgen("export", "site", "exam.yaml", "-o", "site").stderr
    assert "would be published too" in quizgen("export", "site", "-o", ".").stderr
    assert sorted(path.name for path in Path().iterdir()) == ["exam.yaml"]
