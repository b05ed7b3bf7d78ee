"""Where and how a student sits an exam, in plain words."""

from quizgen.base.words import Lang, counted, say
from quizgen.sheet.records import Sitting


def sitting_text(sitting: Sitting, minutes: int, lang: Lang) -> str:
    return " · ".join(filter(None, (seat_text(sitting, lang), time_text(sitting, minutes, lang))))


def seat_text(sitting: Sitting, lang: Lang) -> str:
    known = {"room": sitting.room, "seat": sitting.seat, "group": sitting.group}
    return " · ".join(titled(name, value, lang) for name, value in known.items() if value)


def titled(name: str, value: str, lang: Lang) -> str:
    """A roster may have the title in the cell already.

    >>> titled("group", "B", "en"), titled("group", "group B", "en")
    ('Group B', 'group B')
    """
    title = say(f"document.{name}", lang)
    return value if value.casefold().startswith(title.rstrip(".").casefold()) else f"{title} {value}"


def time_text(sitting: Sitting, minutes: int, lang: Lang) -> str:
    """Nothing for a student who has the exam's own `minutes`."""
    if not sitting.extra_minutes:
        return ""
    count = counted(minutes + sitting.extra_minutes, "document.minutes", lang)
    return say("document.your-time" if minutes else "document.extra-time", lang, minutes=count)
