"""What happens to a page on its way to the grader. A page is a grey array of a whole A4 sheet."""

import cv2
import numpy as np


def mm(page):
    return page.shape[1] / 210


def u8(a):
    return np.clip(a, 0, 255).astype(np.uint8)


def _grid(page):
    """Where each pixel is, across and down, in millimetres."""
    return np.meshgrid(*(np.arange(n, dtype=np.float32) / mm(page) for n in page.shape[::-1]))


def _taken_from(page, x, y, table=90):
    return cv2.remap(
        page, np.float32(x * mm(page)), np.float32(y * mm(page)), cv2.INTER_LINEAR, borderValue=table
    )


def noisy(a, rng, sigma):
    return u8(a + rng.standard_normal(a.shape, dtype=np.float32) * sigma)


# On the paper


def show_through(page, back, strength):
    """The other side, mirrored and soft. `strength` is how much black there darkens the front."""
    ghost = cv2.GaussianBlur(255 - back[:, ::-1], (0, 0), 0.15 * mm(page)).astype(np.float32) / 255
    return u8(page * (1 - strength * ghost))


def pale_print(page, level):
    """Toner saving: black prints as `level`. Apply it before the writing."""
    return u8(level + page * np.float32(1 - level / 255))


def punched(page, x=12, ys=(108.5, 188.5)):
    page, k = page.copy(), mm(page)
    for y in ys:
        cv2.circle(page, (round(x * k), round(y * k)), round(3 * k), 40, -1, cv2.LINE_AA)
    return page


def dusty(page, rng, count=400):
    """Specks of 0.2 to 0.5 mm, from a dirty glass or recycled paper."""
    page, k = page.copy(), mm(page) * 16
    for x, y, size in rng.uniform((0, 0, 0.1), (210, 297, 0.25), (count, 3)):
        cv2.circle(page, (round(x * k), round(y * k)), round(size * k), 70, -1, cv2.LINE_AA, 4)
    return page


def stained(page, x, y, radius=30):
    """By a cup: a pale disc with a darker rim."""
    far = np.hypot(*(along - at for along, at in zip(_grid(page), (x, y), strict=True))) - radius
    return u8(page * (1 - 0.08 * (far < 0) - 0.15 * np.exp(-(far**2) / 4)))


def covered(page, box, level=235):
    """By a sticky note, or a thumb."""
    page, (x, y, width, height) = page.copy(), (round(length * mm(page)) for length in box)
    page[y : y + height, x : x + width] = level
    return page


def lined(page, points, level, width):
    """Through points in mm: a hair, a crease, a marker's pen, or a highlighter."""
    layer, k = np.full_like(page, 255), mm(page)
    cv2.polylines(layer, [np.int32(np.multiply(points, k))], False, level, round(width * k), cv2.LINE_AA)
    return cv2.multiply(page, layer, scale=1 / 255)


def wandering(rng, length):
    """The points of a curve so many mm long, somewhere among the first boxes."""
    heading = rng.uniform(0, 2 * np.pi) + np.cumsum(rng.normal(0, 0.15, length))
    return rng.uniform((25, 45), (160, 130)) + np.cumsum(np.c_[np.cos(heading), np.sin(heading)], axis=0)


def stamped(page, x, y):
    """By an office, in pale ink."""
    layer, k = np.full_like(page, 255), mm(page)
    cv2.rectangle(layer, np.int32((x * k, y * k)), np.int32(((x + 48) * k, (y + 16) * k)), 140, round(k / 2))
    cv2.putText(layer, "14 JAN 2027", np.int32(((x + 3) * k, (y + 10) * k)), 0, k / 4.8, 140, round(k / 2))
    return cv2.multiply(page, layer, scale=1 / 255)


def dog_eared(page, side):
    """The top left corner is folded in, and its blank back covers as much again."""
    x, y = _grid(page)
    return u8(np.where(x + y < side, 90, np.where((x < side) & (y < side), 240, page)))


# In a scanner


def pleated(page, at, lost):
    """The rollers have folded `lost` mm of paper out of sight."""
    x, y = _grid(page)
    return _taken_from(page, x, y + lost * (y > at), 255)


def swerved(page, at, by, over=25):
    """The paper was pulled `by` mm to one side as it went in."""
    x, y = _grid(page)
    return _taken_from(page, x + np.interp(y, [at, at + over], [0, by]), y, 255)


def fed(page, rng, skew=0.6):
    h, w = page.shape
    turn = cv2.getRotationMatrix2D((w / 2, h / 2), rng.normal(0, skew), rng.uniform(0.97, 1))
    soft = cv2.GaussianBlur(
        cv2.warpAffine(page, turn, (w, h), borderValue=255), (0, 0), 0.085 * min(h, w) / 210
    )
    return noisy(soft * np.float32(0.96), rng, 2.5)


def slipped(page, at, by, over=30):
    """The rollers drag: `over` mm of paper from `at` come out `by` mm longer."""
    x, y = _grid(page)
    return _taken_from(page, x, np.interp(y, [0, at, at + over + by, 400], [0, at, at + over, 400 - by]), 255)


def streaked(page, at, level=70, width=0.25, across=False):
    """Dirt on the glass: a line the length of the page, `at` mm from its edge. Level 255 is a white one."""
    page, k = page.copy(), mm(page)
    for x in at:
        band = slice(round(x * k), round(x * k) + max(round(width * k), 1))
        view = page[band] if across else page[:, band]
        view[:] = 250 if level == 255 else np.minimum(view, level)
    return page


def double_fed(top, under, offset):
    """Two sheets go in together: `top` covers all of `under` but its last `offset` mm."""
    both = np.vstack([top, under[-round(offset * mm(top)) :]])
    both[len(top) : len(top) + 2] = 170
    return both


def bitonal(page, level=128):
    return u8((page > level) * 255)


# Before a camera


def bowed(page, lift, distance=350):
    """Seen from `distance` mm, with its middle `lift` mm off the table."""
    return _lifted(page, lambda x, y: lift * 4 * x * (1 - x), distance)


def curled(page, lift):
    """Its top left corner stands `lift` mm off the table."""
    return _lifted(page, lambda x, y: lift * np.maximum(1 - 1.2 * x - 1.2 * y, 0) ** 2)


def folded(page, lift):
    """It was folded in three, and its creases show."""
    page = streaked(page, [99, 198], level=190, width=0.4, across=True)
    return _lifted(page, lambda x, y: lift * np.interp(y, [0, 1 / 3, 2 / 3, 1], [0, 1, 0, 1]))


def rippled(page, lift, waves):
    """It got wet, and dried."""
    return _lifted(page, lambda x, y: lift * np.sin(2 * np.pi * waves * (x + 0.5 * y)) ** 2)


def quartered(page, lift):
    """It was folded in four."""
    page = streaked(streaked(page, [105], 180, 0.4), [148.5], 180, 0.4, across=True)
    return _lifted(page, lambda x, y: lift * (abs(x - 0.5) + abs(y - 0.5)))


def in_a_binder(page, lift):
    """Its left edge bends down into the spine, and into shade."""
    shaded = u8(page * (1 - 0.5 * np.exp(-_grid(page)[0] / 15)))
    return _lifted(shaded, lambda x, y: lift * (1 - np.exp(-7 * np.maximum(x, 0))))


def shadowed(page, rng):
    """By fingers, with sharp edges."""
    x, y = _grid(page)
    along = (x * rng.uniform(-1, 1) + y + rng.uniform(0, 30)) / 5
    return u8(page * (0.75 + 0.25 * np.tanh(5 * np.sin(along))))


def shaken(page, by):
    """The camera moved by so many mm."""
    steps = round(by * mm(page) / 2**0.5)
    return cv2.filter2D(page, -1, np.eye(steps) / steps)


def crumpled(page, rng, lift):
    """And flattened again, with shade in its hollows."""
    relief = cv2.resize(
        np.float32(rng.uniform(0, 1, (12, 9))), page.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    shaded = u8(page * (0.8 + 0.2 * relief))
    return _lifted(shaded, lambda x, y: lift * _taken_from(relief, x * 210, y * 297, 0.5))


def _lifted(page, height_at, distance=350):
    """`height_at` takes shares of the page's width and height."""
    pad, (h, w) = 16 * round(mm(page)), page.shape
    size = (w + 2 * pad, h + 2 * pad)
    x, y = np.meshgrid(*((np.arange(4, n, 8) - pad) / mm(page) for n in size))
    u, v = x, y
    for _ in range(3):
        near = 1 - height_at(u / 210, v / 297) / distance
        u, v = 105 + (x - 105) * near, 148.5 + (y - 148.5) * near
    return _taken_from(page, *(cv2.resize(np.float32(along), None, fx=8, fy=8) for along in (u, v)))


def overlapping(top, under, across, down):
    """Two pages on a table, with `top` so many mm to the right of `under` and below it."""
    x, y = round(across * mm(top)), round(down * mm(top))
    table = np.full((len(top) + y, top.shape[1] + x), 90, np.uint8)
    table[: len(under), : under.shape[1]] = under
    table[y:, x:] = top
    return table


def photographed(page, rng, long_side=3000, tilt=0.04, margin=0.08):
    h, w = page.shape
    size = np.array([w, h]) * (1 + 2 * margin)
    corners = np.float32([(0, 0), (w, 0), (w, h), (0, h)])
    seen = corners + np.array([w, h]) * margin + rng.uniform(-tilt, tilt, (4, 2)) * min(w, h)
    image = cv2.warpPerspective(
        page, cv2.getPerspectiveTransform(corners, np.float32(seen)), size.astype(int), borderValue=90
    )
    light = cv2.resize(
        np.float32(rng.uniform(0.65, 0.92, (3, 3))), image.shape[::-1], interpolation=cv2.INTER_CUBIC
    )
    return shrunk(noisy(cv2.GaussianBlur(image, (0, 0), 0.8) * light, rng, 3), long_side)


def shrunk(image, long_side):
    """As a messenger sends it: WhatsApp at 1600 pixels, and Telegram at 1280."""
    s = long_side / max(image.shape)
    return cv2.resize(image, None, fx=s, fy=s, interpolation=cv2.INTER_AREA) if s < 1 else image


def glared(page, x, y, radius, strength):
    """A flash or a lamp, washing everything near (x, y) toward white."""
    across, down = _grid(page)
    wash = np.minimum(strength * np.exp(-((across - x) ** 2 + (down - y) ** 2) / (2 * radius**2)), 1)
    return u8(page + (255 - page) * wash)


def app_filter(image, white=0.8, black=0.35):
    """A scanning app's document filter: level the light, clip the paper to white, sharpen."""
    small = cv2.resize(image, None, fx=0.125, fy=0.125, interpolation=cv2.INTER_AREA)
    paper = cv2.resize(cv2.blur(cv2.dilate(small, np.ones((15, 15), np.uint8)), (15, 15)), image.shape[::-1])
    flat = u8((image / np.maximum(paper, 1).astype(np.float32) - black) / (white - black) * 255)
    return cv2.addWeighted(flat, 1.6, cv2.GaussianBlur(flat, (0, 0), 1.5), -0.6, 0)


def cropped(page, by):
    """An auto-crop that takes so many mm too much from each side."""
    edge = round(by * mm(page))
    return page[edge:-edge, edge:-edge].copy()


def mirrored(image):
    """By a webcam or a selfie camera."""
    return image[:, ::-1].copy()
