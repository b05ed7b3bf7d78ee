"""Numbers and formulas as text."""

from fractions import Fraction
from functools import lru_cache
from math import log

from quizgen.base.words import Lang
from quizgen.notation.formula.functions import in_units
from quizgen.notation.formula.syntax import ARITHMETIC, Call, Constant, Name, Node
from quizgen.notation.formula.values import NEVER, FormulaError, Value, as_number, to_decimal

GREEK = dict(
    zip(
        "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi psi "  # noqa: SIM905
        "omega".split(),
        "αβγδεζηθκλμνξπρστφχψω",
        strict=True,
    )
)
_ATOM = 9


def places_of(number: Fraction) -> int | None:
    """How many decimal places write the number exactly; None if its digits never end."""
    denominator = number.denominator
    twos = (denominator & -denominator).bit_length() - 1
    fives = round(log(denominator >> twos, 5))
    return max(twos, fives) if denominator == 2**twos * 5**fives else None


def place_of_figure(number: Fraction, figure: int) -> int:
    """The decimal place of a significant figure: 3 for the second figure of 0.012, -1 for that of 340."""
    return figure - 1 - (to_decimal(number).adjusted() if number else 0)


def fixed(number: Fraction, places: int) -> str:
    """Rounded to `places`, with trailing zeros kept."""
    units = in_units(number, places)
    if places <= 0:
        return str(units * 10**-places)
    digits = str(abs(units)).zfill(places + 1)
    return f"{'-' if units < 0 else ''}{digits[:-places]}.{digits[-places:]}"


def short(number: Fraction) -> tuple[str, bool]:
    """A number to read, and whether it is exact: whole up to 8 significant figures, else about 4."""
    places = places_of(number)
    if places == 0 or (places and abs(in_units(number, places)) < 10**8):
        return fixed(number, places), True
    return fixed(number, max(place_of_figure(number, 4), 4)), False


def exact(value: Value) -> str:
    """A formula for the value, with nothing lost."""
    if type(value) is Fraction:
        return _exact(*value.as_integer_ratio())
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return value if value == NEVER else f'"{value}"'
    if isinstance(value, tuple):
        return f"[{', '.join(map(exact, value))}]"
    raise FormulaError("formula.not-a-value")


@lru_cache(maxsize=16_384)  # by two integers, as a Fraction is slow to hash
def _exact(top: int, bottom: int) -> str:
    number = Fraction(top, bottom)
    places = places_of(number)
    if places is None:
        return str(number)
    text = fixed(number, places)
    return text if len(text) < 70 else f"{to_decimal(number):e}"


def localized(digits: str, lang: Lang, *, tex: bool = False) -> str:
    """A written number with the language's decimal mark and, outside TeX, a true minus sign."""
    if lang == "ru":
        digits = digits.replace(".", "{,}" if tex else ",")
    return digits if tex else digits.replace("-", "−")


def _strength(node: Node) -> int:
    if isinstance(node, Call):
        return ARITHMETIC["+"] if node.function == "neg" else ARITHMETIC.get(node.function, _ATOM)
    if isinstance(node, Constant):
        number = as_number(node.value)
        return ARITHMETIC["+"] if number < 0 or places_of(number) is None else _ATOM
    return _ATOM


def _starts_with_minus(node: Node) -> bool:
    while isinstance(node, Call) and node.function in ARITHMETIC and not _needs_brackets(node, 0):
        node = node.args[0]
    if isinstance(node, Constant):
        return as_number(node.value) < 0
    return isinstance(node, Call) and node.function == "neg"


def _needs_brackets(node: Call, side: int) -> bool:
    arg = node.args[side]
    if side == 1 or node.function == "neg":
        if _starts_with_minus(arg):
            return True
    elif node.function in ("*", "/") and isinstance(arg, Call) and arg.function == "neg":
        return False
    inner, outer = _strength(arg), ARITHMETIC.get(node.function, ARITHMETIC["+"])
    regroups = node.function in ("^", "neg") or (side == 1 and node.function in ("-", "/"))
    return inner < outer or (inner == outer and regroups)


@lru_cache(maxsize=4096)
def to_text(node: Node) -> str:
    """An arithmetic formula as one would type it."""
    if isinstance(node, Constant):
        return exact(node.value)
    if isinstance(node, Name):
        return node.id
    if node.function not in ARITHMETIC and node.function != "neg":
        return f"{node.function}({', '.join(map(to_text, node.args))})"
    args = [f"({to_text(a)})" if _needs_brackets(node, i) else to_text(a) for i, a in enumerate(node.args)]
    if node.function == "neg":
        return f"-{args[0]}"
    return (f" {node.function} " if node.function in "+-" else node.function).join(args)


def name_to_tex(name: str) -> str:
    """`lambda` is λ, `w_0` and `w0` have a subscript, and `w_star` a star."""
    head, _, tail = name.partition("_")
    if not tail:
        head = name.rstrip("0123456789")
        tail = name[len(head) :]
    head = rf"\{head}" if head in GREEK else head if len(head) == 1 else rf"\mathrm{{{head}}}"
    if tail == "star":
        return head + "^{*}"
    return f"{head}_{{{name_to_tex(tail) if tail[0].isalpha() else tail}}}" if tail else head


@lru_cache(maxsize=4096)
def to_tex(node: Node, lang: Lang) -> str:
    """An arithmetic formula for display."""
    if isinstance(node, Constant):
        return localized(exact(node.value), lang, tex=True)
    if isinstance(node, Name):
        return name_to_tex(node.id)
    args = [to_tex(arg, lang) for arg in node.args]
    wrapped = [f"({tex})" if _needs_brackets(node, i) else tex for i, tex in enumerate(args)]
    match node.function:
        case "/":
            return rf"\frac{{{args[0]}}}{{{args[1]}}}"
        case "^":
            base = f"({args[0]})" if wrapped[0].endswith("^{*}") else wrapped[0]
            return f"{base}^{{{args[1]}}}"
        case "*":
            return (r" \cdot " if wrapped[1][0].isdigit() else " ").join(wrapped)
        case "+" | "-":
            return f" {node.function} ".join(wrapped)
        case "neg":
            return f"-{wrapped[0]}"
        case "abs":
            return f"|{args[0]}|"
        case "log2":
            return rf"\log_2({args[0]})"
        case "sqrt":
            return rf"\sqrt{{{args[0]}}}"
    return rf"\operatorname{{{node.function}}}({', '.join(args)})"


def matrix_to_tex(rows: list[list[str]]) -> str:
    """From the TeX of each item."""
    return r"\begin{pmatrix} " + r" \\ ".join(" & ".join(row) for row in rows) + r" \end{pmatrix}"
