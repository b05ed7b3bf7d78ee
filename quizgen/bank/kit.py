"""The functions and phrases that an entry may use: the core, `reference`, and the kinds that it names."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from types import FunctionType

from msgspec import Struct

from quizgen import reference
from quizgen.bank import kinds
from quizgen.base.tree import Tree
from quizgen.base.yaml_reader import read_tree
from quizgen.notation.formula.functions import CORE
from quizgen.notation.formula.values import Function

_FOLDER = Path(kinds.__file__).parent


class Kit(Struct, frozen=True):
    functions: dict[str, Function]
    samplers: dict[str, Callable[..., object]]  # these take the random generator first; for `draw` alone
    phrases: dict[str, Tree]


def read_kit(tree: Tree | None) -> Kit:
    return _kit(tuple(item.one_of(_shipped()) for item in tree.items()) if tree else ())


@cache
def _shipped() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("[a-z]*.py*"))  # an exported site has only bytecode


@cache
def _kit(names: tuple[str, ...]) -> Kit:
    exported = {name: value for name, value in vars(reference).items() if isinstance(value, FunctionType)}
    kit = Kit(exported | CORE, {}, {})
    for name in names:
        module = import_module(f"quizgen.bank.kinds.{name}")
        kit.functions.update({function.__name__: function for function in module.FUNCTIONS})
        kit.samplers.update({sampler.__name__: sampler for sampler in module.SAMPLERS})
        if (path := _FOLDER / f"{name}.yaml").exists():
            kit.phrases.update(read_tree(path).mapping())
    return kit
