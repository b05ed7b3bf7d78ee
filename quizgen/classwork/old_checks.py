"""The digests by which releases 0.1.0 and 0.2.0 tied a ruling to its subject. Their files hold them."""

from hashlib import blake2b
from itertools import combinations

from quizgen.classwork.submissions.matching import Response

_MOST_RARE = 8  # characters in one response, which are tried both ways


def old_digests(value: object, size: int) -> set[str]:
    """They were of `repr`, which spells out a character that is newer than the Python that ran it."""
    text = repr(value)
    rare = sorted({character for character in text if ord(character) > 0xFFFF})
    choices = (
        [(), rare]
        if len(rare) > _MOST_RARE
        else [c for n in range(len(rare) + 1) for c in combinations(rare, n)]
    )
    texts = (text.translate({ord(one): ascii(one)[1:-1] for one in spelled}) for spelled in choices)
    return {"r" + blake2b(one.encode(), digest_size=size).hexdigest() for one in texts}


def old_page_name(page_id: str) -> str:
    picture = page_id.partition("@")[0]
    return picture if picture.count(":") > 1 else f"{picture}:0"


def old_checks(sheet: str, label: str, response: Response) -> set[str]:
    """`sheet` is the code as printed."""
    pages = sorted(map(old_page_name, response.page.split()))
    shown: list[object] = [*pages, " ".join(pages)] if pages else [sorted(response.texts)]
    return {check for one in shown for check in old_digests((sheet, label, one), 5)}
