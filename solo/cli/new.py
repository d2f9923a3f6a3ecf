"""solo new scenario"""

import argparse
import json
import shlex
from pathlib import Path
from string import Template

from solo.cli.options import add_json, print_json
from solo.narration.grammar import capital
from solo.narration.templates import literal
from solo.rules.registry import SYSTEM_IDS
from solo.support.errors import SoloError, UsageError
from solo.support.paths import content_root
from solo.support.text import one_line, slug

MOST_NAME_BYTES = 100
_SUFFIXES = (".yaml", ".yml")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("kind", choices=("scenario",), help="what to write")
    parser.add_argument("name", metavar="NAME", help="its title, or a path for the file")
    parser.add_argument("--system", choices=SYSTEM_IDS, default=SYSTEM_IDS[0], help="the game that it is for")
    add_json(parser)


def _path_and_title(name: str) -> tuple[Path, str]:
    given = Path(name).expanduser()
    has_suffix = given.suffix.lower() in _SUFFIXES
    title = one_line(given.stem if has_suffix else given.name)
    if not slug(title) or len(title.encode()) > MOST_NAME_BYTES:
        raise UsageError(f"Give a name with a letter or digit in it, of at most {MOST_NAME_BYTES} bytes.")
    path = given if has_suffix else given.with_name(f"{slug(title)}.yaml")
    return path, title if " " in title else capital(title.replace("-", " ").replace("_", " "))


def run(args: argparse.Namespace) -> int:
    path, title = _path_and_title(args.name)
    starter = Template((content_root() / "scenarios" / "starter.yaml").read_text(encoding="utf-8"))
    text = starter.substitute(title=json.dumps(literal(title), ensure_ascii=False), system=args.system)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise SoloError(f"{path} is there already, and was left alone. Choose another name.") from None
    if args.json:
        print_json({"path": str(path.resolve()), "title": title, "system": args.system})
        return 0
    typed = one_line(shlex.quote(str(path)))
    print(f"Wrote {one_line(str(path))}. Open it in any text editor.")
    print(f"Play it:  solo play {typed} --quick")
    print(f"Check it: solo check {typed}")
    return 0
