"""From a picture to responses, with no class around it."""

from collections import defaultdict

import msgspec

from quizgen.scans.ink import PageInk, fields_on
from quizgen.scans.page import look_at
from quizgen.scans.settling import settle
from tests.scans.paper import jpeg


def look(picture, *sheets, **options):
    data = picture if isinstance(picture, bytes) else jpeg(picture)
    return look_at(data, 0, {sheet.sheet: sheet for sheet in sheets}.get, **options)


def only_page(picture, sheet, **options):
    """As it comes back from being stored."""
    ((page, _),) = look(picture, sheet, **options).pages
    return msgspec.json.decode(msgspec.json.encode(page), type=PageInk)


def settled(sheet, *pages):
    boxes = defaultdict(list)
    for page in pages:
        for field, ink in zip(fields_on(sheet, page.number), page.inks, strict=True):
            boxes[field.label].append((field, ink))
    return {
        label: one
        for exercise in sheet.exercises
        for label, one in settle(exercise, boxes, sheet.lang).items()
    }


def responses(sheet, page):
    """With None for each part that waits."""
    return {label: None if one.doubt else one.text for label, one in settled(sheet, page).items()}
