"""The list that students sign in the exam room, and the invigilator's note of who is treated differently."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from quizgen.base.terminal import inert
from quizgen.base.words import Lang, counted, say
from quizgen.document.sitting import titled
from quizgen.generation.sheets import Cover, Seat
from quizgen.sheet.answer_page import SIZES
from quizgen.sheet.records import Sitting

Entry = tuple[Seat, str]  # with the code of its sheet


class _Column(NamedTuple):
    title: str
    cells: list[str]
    share: float = 0  # of the width that the others leave; with none, it is as wide as its cells


def sign_in_pdf(entries: Sequence[Entry], cover: Cover, lang: Lang) -> bytes:
    """`entries` are in seat order. Each room has a list, and the spare papers end the last one."""
    from quizgen.document.render.typesetter import typesetting

    named = [entry for entry in entries if entry[0].student.name]
    rooms = [(room, list(found)) for room, found in groupby(named, lambda entry: entry[0].sitting.room)]
    rooms[-1][1].extend(entry for entry in entries if not entry[0].student.name)
    lists = []
    for room, in_room in rooms:
        where = f" · {titled('room', room, lang)}" if room else ""
        lists.append(_list(say("room.sign-in", lang) + where, _to_sign(in_room, lang)))
        # The list goes round the room, and this is nobody else's business.
        if apart := [entry for entry in in_room if _arrangements(entry[0].sitting, cover, lang)]:
            notes = [_arrangements(seat.sitting, cover, lang) for seat, _ in apart]
            columns = [*_who(apart, lang), _Column(say("room.arrangement", lang), notes, 2)]
            lists.append(_list(say("room.invigilator", lang) + where, columns))
    minutes = counted(cover.minutes, "document.minutes", lang) if cover.minutes else ""
    about = " · ".join(filter(None, (cover.title, cover.date, minutes)))
    data = {"lang": lang, "size": SIZES[cover.paper], "about": inert(about), "lists": lists}
    return typesetting(data, "sign_in.typ")()


def _who(entries: Sequence[Entry], lang: Lang) -> list[_Column]:
    return [
        _Column(say("document.seat", lang), [seat.sitting.seat for seat, _ in entries]),
        _Column(say("document.name", lang), [seat.student.name for seat, _ in entries], 3),
        _Column(say("answer_page.id", lang), [seat.student.id for seat, _ in entries], 1.7),
    ]


def _to_sign(entries: Sequence[Entry], lang: Lang) -> list[_Column]:
    return [
        *_who(entries, lang),
        _Column(say("document.group", lang), [seat.sitting.group for seat, _ in entries], 1.4),
        _Column(say("document.sheet", lang), [code for _, code in entries]),
        _Column(say("room.signature", lang), [""] * len(entries), 2),
    ]


def _arrangements(sitting: Sitting, cover: Cover, lang: Lang) -> str:
    minutes = counted(cover.minutes + sitting.extra_minutes, "document.minutes", lang)
    time = f"{minutes} (+{sitting.extra_minutes})" if cover.minutes else f"+{minutes}"
    notes = (
        time if sitting.extra_minutes else "",
        say("room.large-print", lang) if sitting.large_print else "",
    )
    return " · ".join(filter(None, notes))


def _list(title: str, columns: Sequence[_Column]) -> dict[str, object]:
    return {
        "title": inert(title),
        "titles": [column.title for column in columns],
        "shares": [column.share for column in columns],
        "rows": list(zip(*(map(inert, column.cells) for column in columns), strict=True)),
    }
