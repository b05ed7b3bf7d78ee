"""Where a form stands among its neighbours."""

import re
from typing import NamedTuple

from flask import abort, request, url_for


class Route(NamedTuple):
    """As addresses."""

    here: str
    then: str  # after saving
    expected: str = ""  # the stamp of what is to be there; keys typed ahead are for that alone
    before: str = ""
    after: str = ""


def along(page: str, queue: list[str], at: str) -> Route:
    """For a page that shows one of a queue, or with no `at` the first. Each one's stamp is its `at`."""
    before, _, after = ["", *queue, ""][queue.index(at) :][:3]
    addresses = [url_for(page, at=one) if one else "" for one in (before, after)]
    return Route(url_for(page, at=at), addresses[1] or url_for(page), after, *addresses)


def aside() -> Route | None:
    """For a page that was opened from another, and leads `back` to it."""
    back = request.args.get("back")
    if not back:
        return None
    if not re.match(rf"{re.escape(request.script_root)}/(\w|$)", back):
        abort(404)
    return Route(request.script_root + request.full_path, back)
