import html
import re
from pathlib import Path

import pytest

from quizgen.desk.app import create_app
from quizgen.desk.state import Desk
from tests.classwork.classroom import code_of, hand_in, issue, opened, write
from tests.desk.driving import Marker, running

ESSAYS = {"Ann": "Noise is learnt.", "Bob": "noise  is LEARNT.", "Cy": "It costs.", "Di": "No idea."}


@pytest.fixture
def graded(quizgen):
    """Grade a class with these changes to the right answers, by name. Eve, the last, hands nothing in."""

    def grade(changes=None, lang="en"):
        changes = changes or {name: {"4": essay} for name, essay in ESSAYS.items()}
        names = [*changes, "Eve"]
        for number, name in enumerate(names, 1):
            issue(code_of(number), name, str(number), essay=True, lang=lang)
            if name in changes:
                hand_in(f"in/{number}.txt", code_of(number), name, changes[name])
        write("class.csv", "name,id\n" + "".join(f"{name},{n}\n" for n, name in enumerate(names, 1)))
        return quizgen("grade", "in", "--roster", "class.csv", "-o", "out", "--lang", lang)

    return grade


class Tab:
    """A browser's tab with no browser: it reads pages, and posts their forms as they stand."""

    def __init__(self, lang="en", folder="out", marker=""):
        self.desk = Desk(opened(folder, marker), Path(folder), lang)
        self.client = create_app(self.desk).test_client()
        self.open("/")

    def open(self, address):
        response = self.client.get(address, follow_redirects=True)
        assert response.status_code == 200, address
        self.source = response.text
        self.text = " ".join(html.unescape(re.sub("<[^>]+>", " ", self.source.partition("<main")[2])).split())
        return self

    def links(self):
        return [
            (html.unescape(to), body)
            for to, body in re.findall(r'<a [^>]*?href="(.*?)"(.*?)</a>', self.source, re.S)
        ]

    def follow(self, *names):
        for name in names:
            self.open(next(to for to, body in self.links() if name in body))
        return self

    def post(self, **fields):
        form = re.search(r'<form[^>]* method="post".*?</form>', self.source, re.S)[0]
        sent = {}
        for name, value in re.findall(r'type="hidden" name="(.*?)" value="(.*?)"', form):
            sent.setdefault(name, []).append(html.unescape(value))
        self.then = html.unescape(re.search('data-then="(.*?)"', form)[1])
        return self.client.post(re.search('action="(.*?)"', form)[1], data=sent | fields)

    def save(self, **fields):
        self.reply = self.post(**fields)
        assert self.reply.status_code == 200, self.reply.json
        return self.open(self.then)

    def paper(self, name):
        return self.open("/students").follow(name)

    def scores(self, label):
        papers = self.desk.assignment.papers()
        return {
            one.who: r.score for one in papers if not one.is_ignored for r in one.parts if r.label == label
        }


@pytest.fixture
def tab():
    return Tab


@pytest.fixture
def sit(browser):
    with browser.new_context() as context:
        yield lambda desk: Marker(context.new_page(), desk.address)


@pytest.fixture
def desk(graded):
    graded({f"S{number}": {"4": f"Essay {number}."} for number in range(1, 6)})
    with running("out") as desk:
        yield desk
