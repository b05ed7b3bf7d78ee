"""The words that users read: one YAML file per area, with the languages side by side."""

import locale
import os
from functools import cache
from pathlib import Path
from typing import Literal

Lang = Literal["en", "ru"]
LANGUAGES: tuple[Lang, ...] = ("en", "ru")


@cache
def _area(name: str) -> dict[str, dict[str, str]]:
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    # `yaml.load` would take three times as long, as it builds each value in Python.
    root = yaml.compose(Path(__file__).with_name(f"{name}.yaml").read_bytes(), loader)
    assert root
    return {key.value: {lang.value: text.value for lang, text in texts.value} for key, texts in root.value}


def say(message: str, lang: Lang, /, **values: object) -> str:
    """The message `area.name` from `area.yaml`, with its `{fields}` filled in."""
    area, _, name = message.partition(".")
    return _area(area)[name][lang].format_map(values)


def plural(count: object, forms: str, lang: Lang) -> str:
    """Pick from `epoch/epochs` or `эпоха/эпохи/эпох` the form that follows `count`."""
    one, few, *rest = forms.split("/")
    digits = str(count).lstrip("-")
    if lang == "en" or not digits.isdigit():
        return one if digits == "1" else few
    if digits[-2:-1] == "1" or digits[-1] not in "1234":
        return rest[0] if rest else few
    return one if digits[-1] == "1" else few


def counted(count: object, message: str, lang: Lang) -> str:
    """`3 эпохи`, from a message that lists the noun's forms."""
    return f"{count} {plural(count, say(message, lang), lang)}"


def user_language() -> Lang:
    """The language of the user's locale, with the usual precedence of the variables."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), "")
    if not setting and os.name == "nt":
        setting = locale.getlocale()[0] or ""
    return "ru" if setting.lower().startswith("ru") else "en"
