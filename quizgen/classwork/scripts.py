"""From scanned pages to submissions. Each page with writing is in one, is loose, or is named in a problem.

A page goes where its code says, unless a person has said otherwise. A ruling on a page that is no answer
page gives it an address: the code of a sheet, or the ID of a submission.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from quizgen.base.errors import QuizgenError
from quizgen.classwork.keys import Keys
from quizgen.classwork.pages import page_problem, pile_of, ranges, readings_of
from quizgen.classwork.rulings import SHEET, Rulings, Subject
from quizgen.classwork.store import Store
from quizgen.classwork.submissions import fields
from quizgen.classwork.submissions.submission import Page, Problem, Submission
from quizgen.classwork.submissions.uploads import uploader_of

_Pile = tuple[str, str]  # a sheet's code, and who uploaded the page


class Leaf(NamedTuple):
    """A page with writing that is not known to be anybody's, or both sides of a coded loose sheet."""

    pages: tuple[Page, ...]
    beside: tuple[str, ...]  # the IDs of the submissions that were scanned beside it, the likeliest first


def gather(
    pages: Sequence[Page], keys: Keys, store: Store, rulings: Rulings
) -> tuple[list[Submission], list[Leaf], list[Problem]]:
    """`pages` are in the order of scanning."""
    piles: dict[_Pile, list[Page]] = defaultdict(list)
    for page in pages:
        if page.is_answer_page:
            piles[pile_of(page)].append(page)
    decisions = {page.original: rulings.decision(Subject(page.original, SHEET)) for page in pages}
    written = [page for page in pages if page.is_written_on and not page.is_answer_page]
    addressed: dict[_Pile, list[Page]] = defaultdict(list)
    given: dict[str, list[Page]] = defaultdict(list)
    kept = [_best(same) for same in _pictures(written) if not decisions[same[0].original].void]
    for page in kept:
        address = decisions[page.original].meant or page.code
        if Subject(page.original, SHEET) in rulings.disputes:
            address = ""  # two markers have placed it differently, so it is loose again
        if fields.code(address) in keys.headers:
            addressed[fields.code(address), pile_of(page)[1]].append(page)
        else:
            given[address].append(page)

    submissions, problems = [], list(_without_answer_pages(pages, [*piles, *addressed], keys))
    for pile in dict.fromkeys([*piles, *addressed]):
        code, others = pile[0], addressed[pile]
        counted, notices = _each_once(piles[pile], keys.called(code), has_other_writing=bool(others))
        numbers = [page.ink.number for page in counted]
        problems += notices
        # Where several people have written on copies of one sheet, only a person can pair their pages.
        is_contested = len(set(numbers)) < len(numbers)
        groups = [[page] for page in counted] if is_contested else [counted + others]
        for group in filter(None, groups):
            submission = _submission(code, [*group, *given[group[0].original]], keys, store)
            submissions.append(replace(submission, is_contested=is_contested))
        if counted or others:
            problems += _missing_pages(code, numbers, (counted or others)[0].file, keys)

    placed = {page.original for one in submissions for page in one.pages}
    leaves = list(_leaves([page for page in kept if page.original not in placed], pages, submissions))
    near: dict[str, tuple[Page, ...]] = defaultdict(tuple)
    for leaf in leaves:
        for id_ in leaf.beside:
            near[id_] += leaf.pages
    submissions = [replace(one, near_pages=near[one.id]) for one in submissions]
    return submissions, leaves, [*problems, *_loose_problems(leaves)]


def _pictures(pages: Iterable[Page]) -> Iterable[list[Page]]:
    """The pictures, grouped by the piece of paper that they show, in the order of first scanning."""
    pictures: dict[str, list[Page]] = defaultdict(list)
    for page in pages:
        pictures[page.original].append(page)
    return pictures.values()


def _best(same: Sequence[Page]) -> Page:
    return min(reversed(same), key=lambda page: page.ink.poorness)  # of equals, the latest


def _each_once(pile: list[Page], sheet: str, *, has_other_writing: bool) -> tuple[list[Page], list[Problem]]:
    """The best picture of each answer page that counts."""
    written_on = {page.ink.number for page in pile if not page.ink.is_untouched}
    used = []
    left_out: list[tuple[Page, QuizgenError]] = []
    for page in pile:
        # An empty page counts only as the rest of somebody's work.
        is_the_rest = (written_on or has_other_writing) and page.ink.number not in written_on
        if is_the_rest or not page.ink.is_untouched:
            used.append(page)
        else:
            left_out.append((page, QuizgenError("scans.unused", sheet=sheet)))
    counted = []
    for same in _pictures(used):
        best = _best(same)
        counted.append(best)
        for other in (page for page in same if page is not best):
            is_near = best.index and best.id.partition(":")[0] == other.id.partition(":")[0]
            where = QuizgenError("scans.this-file", page=best.index) if is_near else best.place
            left_out.append((other, QuizgenError("scans.repeated", sheet=sheet, other=where)))
    return counted, [
        page_problem(page.file, str(page.index or ""), why, unused=False) for page, why in left_out
    ]


def _submission(code: str, pages: list[Page], keys: Keys, store: Store) -> Submission:
    """One student's pages as a submission, whose ID is that of the first page scanned.

    The answer pages go first, then the rest of the booklet, then the loose pages.
    """
    first = pages[0]
    answer_pages = sorted((page for page in pages if page.is_answer_page), key=lambda page: page.ink.number)
    booklet = sorted((page for page in pages if page.ink.kind == "booklet"), key=lambda page: page.ink.number)
    loose = [page for page in pages if not page.is_answer_page and page.ink.kind != "booklet"]
    return Submission(
        first.file,
        (),
        keys.headers[code].sheet,
        row=first.index,
        pages=(*answer_pages, *booklet, *loose),
        readings=tuple(readings_of(code, answer_pages, keys, store).items()),
        id=first.original,
        code=code,
        **uploader_of(first.file),
    )


def _missing_pages(code: str, numbers: list[int], file: str, keys: Keys) -> Iterator[Problem]:
    for number in range(1, len(keys.sheet(code).answer_pages) + 1):
        if number not in numbers:
            yield page_problem(
                file, "", QuizgenError("scans.missing", number=number, sheet=keys.called(code))
            )


def _without_answer_pages(pages: Sequence[Page], known: Iterable[_Pile], keys: Keys) -> Iterator[Problem]:
    """A booklet that came back empty and without its answer page must not pass for an absentee's."""
    booklets = {pile_of(page): page for page in pages if page.ink.kind == "booklet"}
    for pile in sorted(booklets.keys() - set(known)):
        error = QuizgenError("scripts.no-answer-page", sheet=keys.called(pile[0]))
        yield page_problem(booklets[pile].file, "", error)


def _leaves(loose: list[Page], pages: Sequence[Page], submissions: list[Submission]) -> Iterator[Leaf]:
    if not loose:
        return
    by_page = {page.original: one.id for one in submissions for page in one.pages}
    by_pile = {(one.code, one.sender_id): one.id for one in submissions if not one.is_contested}
    # An unwritten page of a booklet says whose pages were being fed, too.
    owners = [by_page.get(page.original) or by_pile.get(pile_of(page)) for page in pages]
    position = {page.id: at for at, page in enumerate(pages)}
    for _, of_leaf in groupby(loose, lambda page: _leaf_of(page, position[page.id])):
        sides = tuple(of_leaf)
        at, sender = position[sides[0].id], pile_of(sides[0])[1]
        before, after = (
            next((n for n in way if owners[n] and pile_of(pages[n])[1] == sender), None)
            for way in (reversed(range(at)), range(at, len(pages)))
        )
        # A loose page comes after its booklet. If it follows a first page, the pile was fed backwards.
        is_backwards = before is not None and (pages[before].ink.kind, pages[before].ink.number) == (
            "booklet",
            1,
        )
        nearest = (after, before) if is_backwards else (before, after)
        beside = (owners[n] for n in nearest if n is not None)
        yield Leaf(sides, tuple(dict.fromkeys(filter(None, beside))))


def _leaf_of(page: Page, position: int) -> tuple[str, int]:
    """A loose sheet may have been photocopied, so its sides go together only where one follows the other."""
    return (page.ink.sheet, position - page.ink.number) if page.ink.kind == "extra" else (page.id, 0)


def _loose_problems(leaves: Sequence[Leaf]) -> Iterator[Problem]:
    indexes: dict[tuple[str, str], list[int]] = defaultdict(list)
    for page in (page for leaf in leaves for page in leaf.pages):
        indexes[page.file, "scripts.loose" if page.ink.sheet else "scans.unknown"].append(page.index)
    for (file, message), numbers in indexes.items():
        yield page_problem(file, ranges(sorted(filter(None, numbers))), QuizgenError(message))
