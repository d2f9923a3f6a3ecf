"""solo coach --review"""

import argparse
import sys

from solo.cli.options import print_json
from solo.cli.party import chosen_party
from solo.coach.craft import craft_of
from solo.coach.review.flags import Flag, review
from solo.coach.review.words import wording
from solo.content.library import Content, bundled
from solo.narration.templates import template
from solo.rules.registry import SYSTEM_IDS
from solo.support.errors import UsageError
from solo.support.text import decode, printable

MOST_CHARACTERS = 10_000
_WIDEST_CHARACTER = 4


def run_review(args: argparse.Namespace) -> int:
    if (args.party or args.new_party) and not args.system:
        raise UsageError("Give --system with a party, or name its characters with --pc.")
    pc_names = [*args.pc, *(each.name for each in chosen_party(args, args.system, None))]
    text = _passage(args.review)
    found: dict[str, tuple[Flag, Content]] = {}
    for content in map(bundled, [args.system] if args.system else SYSTEM_IDS):
        for flag in review(text, content, pc_names):
            found.setdefault(flag.name, (flag, content))
    if args.json:
        print_json({"flags": list(found), "reasons": [flag.reason for flag, _ in found.values()]})
    else:
        print("\n\n".join(_explained(*each) for each in found.values()) or wording().sound)
    return 0


def _passage(given: str) -> str:
    if given == "-":
        given = decode(sys.stdin.buffer.read((MOST_CHARACTERS + 1) * _WIDEST_CHARACTER))
    if len(given) > MOST_CHARACTERS:
        raise UsageError(f"That passage is over {MOST_CHARACTERS:,} characters. Review one move at a time.")
    if not (text := printable(given).strip()):
        raise UsageError('There is nothing to review. Give a passage: solo coach --review "The door opens."')
    return text


def _explained(flag: Flag, content: Content) -> str:
    craft = craft_of(content)
    rule = craft.rules[craft.faults[flag.name].rule]
    cited = template(content.words["coach-rule"]).render({"book": rule.book, "text": rule.text})
    return f"{flag.name}: {flag.reason}\n{cited}"
