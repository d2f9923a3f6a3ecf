"""Templates that are safe to take from a stranger.

Jinja's sandbox bounds neither time nor memory, so only a list of node types is allowed: nothing that loops,
calls or multiplies. Values are plain strings and mappings of them.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import jinja2
from jinja2 import nodes

from solo.narration.grammar import SLOT_MARK, article, capital, third_person, tidy
from solo.support.errors import SoloError

MOST_CHARACTERS = 4000

_PLAIN_SLOT = re.compile(r"\{\{ *([A-Za-z_]\w*)(?:\.([A-Za-z_]\w*))? *\}\}")

_ALLOWED = (
    nodes.Output, nodes.TemplateData, nodes.Name, nodes.Getattr, nodes.Const, nodes.If, nodes.CondExpr,
    nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not, nodes.Filter,
)  # fmt: skip


class TemplateError(SoloError):
    pass


class Slots(dict[str, str]):
    """A person, place or thing as a template sees it. Alone, it prints its name."""

    def __str__(self) -> str:
        return self["name"]


def _does(person: Slots, verb: str) -> str:
    """'you take', or 'Odile takes'."""
    return f"{person['ref']} {verb if person['is_you'] else third_person(verb)}"


class _Environment(jinja2.Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Looks up keys only, so that no attribute of a Python object can be reached."""
        if isinstance(obj, dict) and attribute.lower() in obj:
            value = obj[attribute.lower()]
            return capital(value) if attribute[0].isupper() else value
        return self.undefined(hint=f"there is no slot '.{attribute}' on that role")


_ENVIRONMENT = _Environment(undefined=jinja2.StrictUndefined, finalize=lambda value: f"{SLOT_MARK}{value}")
_ENVIRONMENT.globals.clear()
_ENVIRONMENT.filters = {
    "a": lambda value: f"{article(str(value))} {value}",
    "capitalize": lambda value: capital(str(value)),
    "does": _does,
    "lower": lambda value: str(value).lower(),
    "title": lambda value: str(value).title(),
    "upper": lambda value: str(value).upper(),
}


def _fill_slots(source: str, values: Mapping[str, object]) -> str:
    def fill(slot: re.Match[str]) -> str:
        if slot[1] not in values:
            raise jinja2.UndefinedError(f"'{slot[1]}' is undefined")
        value = values[slot[1]]
        return f"{SLOT_MARK}{_ENVIRONMENT.getattr(value, slot[2]) if slot[2] else value}"

    return _PLAIN_SLOT.sub(fill, source)


@dataclass(frozen=True)
class Template:
    source: str
    names: tuple[str, ...]
    # Most texts hold nothing but slots. Compiling each would be most of a turn's cost.
    plain: bool = False

    def slots(self) -> list[tuple[str, str]]:
        """Each role with the slot that is asked of it, in every branch. `does` asks for `ref`."""
        if self.plain:
            return [(name, slot) for name, slot in _PLAIN_SLOT.findall(self.source) if slot]
        tree = _ENVIRONMENT.parse(self.source)
        asked = [(each.node, each.attr) for each in tree.find_all(nodes.Getattr)]
        asked += [
            (each.node, "ref") for each in tree.find_all(nodes.Filter) if each.name == "does" and each.node
        ]
        return [(node.name if isinstance(node, nodes.Name) else "", slot) for node, slot in asked]

    @cached_property
    def _compiled(self) -> jinja2.Template:
        return _ENVIRONMENT.from_string(self.source)

    def render(self, values: Mapping[str, object], *, sentence: bool = True) -> str:
        if "{" not in self.source:
            return self.source.strip()
        try:
            filled = _fill_slots(self.source, values) if self.plain else self._compiled.render(values)
            return tidy(filled, sentence=sentence)
        except (jinja2.TemplateError, TypeError, KeyError, RecursionError, SyntaxError) as error:
            raise TemplateError(f"The template “{self.source[:60]}” failed: {error}.") from None


def literal(text: str) -> str:
    """A template that gives this very text."""
    return text.replace("{", "{{ '{' }}")


@lru_cache(maxsize=16384)
def template(source: str) -> Template:
    """Checked now, and compiled when it is first rendered."""
    if len(source) > MOST_CHARACTERS:
        raise TemplateError(f"A text is over {MOST_CHARACTERS:,} characters. Shorten it.")
    if "{" not in _PLAIN_SLOT.sub("", source):
        names = dict.fromkeys(name for name, _ in _PLAIN_SLOT.findall(source))
        return Template(source, tuple(names), plain=True)
    try:
        found = list(_ENVIRONMENT.parse(source).find_all(nodes.Node))
    except (jinja2.TemplateSyntaxError, RecursionError, ValueError) as error:
        raise TemplateError(
            f"The template cannot be read: {error}. Check its {{{{ }}}} and {{% %}}."
        ) from None
    for node in found:
        if not isinstance(node, _ALLOWED):
            raise TemplateError(f"Templates take slots and `if` only. Remove the {type(node).__name__}.")
        if isinstance(node, nodes.Filter) and node.name not in _ENVIRONMENT.filters:
            raise TemplateError(f"There is no filter '{node.name}'. Use: {', '.join(_ENVIRONMENT.filters)}.")
        if isinstance(node, nodes.Name) and node.name == "self":
            raise TemplateError("'self' cannot be a role. Rename it.")
    return Template(source, tuple(dict.fromkeys(node.name for node in found if isinstance(node, nodes.Name))))
