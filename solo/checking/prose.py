"""Mistakes in templates, including those that show only with some casts."""

import re
from collections.abc import Iterator

from solo.checking.clauses import role_complaints
from solo.checking.scope import ANY_KIND, Scope
from solo.content.validation import suggestion
from solo.narration.slots import PERSON_SLOTS, STANDING_VALUES, THING_SLOTS
from solo.narration.templates import TemplateError, template
from solo.rules.registry import system_for

_DISAGREEMENTS = (
    (
        re.compile(
            r"\{\{ *\w+\.they *\}\} (?:is|was|has|does|says|isn't|wasn't|hasn't|doesn't|are|were|have)\b",
            re.I,
        ),
        "This verb is wrong for some pronouns. Write `{{ x.are }}`, `{{ x.have }}` or `say{{ x.s }}`.",
    ),
    (
        re.compile(r"\{\{ *(\w+) *\}\} (?:\w+\{\{ *\1\.e?s *\}\}|\{\{ *\1\.(?:are|were|have|do) *\}\})"),
        "After a name a verb is always singular, and this one is plural for they. Write it out.",
    ),
    (
        re.compile(r"\{\{ *\w+\.they *\}\}['’](?:s|re|ve)\b", re.I),
        "This is wrong for some pronouns. Write `{{ x.theyre }}` or `{{ x.theyve }}`.",
    ),
)


def _slots_for(scope: Scope, name: str) -> list[str]:
    if name == "words":
        return sorted(scope.words)
    if name in STANDING_VALUES or not name:
        return []
    if scope.roles.get(name, ANY_KIND) in ("place", "thing"):
        return list(THING_SLOTS)
    return [*PERSON_SLOTS, *system_for(scope.content.system).ledger().slots("")]


def template_complaints(scope: Scope, text: str) -> Iterator[str]:
    try:
        parsed = template(text)
    except TemplateError as error:
        yield str(error)
        return
    for name in parsed.names:
        if name not in STANDING_VALUES:
            yield from role_complaints(scope, name, ANY_KIND)
    for name, slot in parsed.slots():
        slots, is_value = _slots_for(scope, name), scope.takes_values and name not in (*scope.roles, "words")
        if slot.lower() not in slots and not is_value:
            yield f"'{name}' has no slot '{slot}'. {suggestion(slot, slots)}"
    for truth in re.findall(r"truth *[=!]= *['\"]([^'\"]*)", text):
        if "truth" in scope.ids and truth not in scope.ids["truth"]:
            yield f"There is no truth '{truth}'. {suggestion(truth, list(scope.ids['truth']))}"
    yield from (advice for pattern, advice in _DISAGREEMENTS if pattern.search(text))
