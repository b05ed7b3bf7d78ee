"""What the desk shows of a paper."""

import io
import re

import numpy as np
import pytest
from PIL import Image

from quizgen.scans.ink import PIXELS_PER_MM
from quizgen.sheet.answer_page import NAME_BAND
from tests.scans.exam import Outcome, Sitter


def picture(page, label):
    address = re.search(rf'src="([^"]*/ink/{label}\b[^"]*)"', page.source)[1]
    return np.asarray(Image.open(io.BytesIO(page.client.get(address).data)))


def test_enter_alone_makes_no_blank_of_writing_that_was_not_read(quizgen, tab):
    ann = Sitter("Ann").answers({"1a": ""})
    ann.page.strike(ann.page.write(ann.box("1a"), "77"), "scribble")
    ann.scan("a.jpg")
    Outcome(quizgen)
    page = tab().follow("Doubtful boxes")
    assert 'name="reading" value="" placeholder="?"' in page.source
    assert "could not be read" in page.post(reading="").json["said"]
    assert page.scores("1a") == {"Ann": None}
    assert page.save(reading="-").scores("1a") == {"Ann": 0}


def test_a_part_shows_the_earlier_ink_and_the_page_without_the_name(quizgen, tab):
    Sitter("Ann").answers({"1a": ""}).scan("a.jpg")
    Outcome(quizgen)
    page = tab().paper("Ann")
    whole = picture(page, "total")
    page.paper("Ann").follow(">1b<")
    assert "(blank)" not in page.text
    assert picture(page, "1a").size
    nameless = picture(page, "nameless")
    assert nameless.shape[1] == whole.shape[1]
    assert len(whole) - len(nameless) == pytest.approx((NAME_BAND[1] + NAME_BAND[3]) * PIXELS_PER_MM, abs=1)
