"""solo config"""

import argparse
import json

from pydantic import ValidationError

from solo.cli.options import add_json, print_json
from solo.support.errors import UsageError
from solo.support.paths import saves_folder
from solo.support.settings import Settings, change_settings, load_settings, settings_path
from solo.support.text import one_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=Settings.model_fields, metavar="NAME", help="one setting")
    parser.add_argument("value", nargs="?", metavar="VALUE", help="its new value; for a list, with commas")
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    if args.value is not None:
        _change(args.name, one_line(args.value))
    values = load_settings().model_dump(mode="json", include={args.name} if args.name else None)
    if args.json:
        print_json({"file": str(settings_path()), "saves": str(saves_folder()), "settings": values})
        return 0
    print(one_line(f"# Settings: {settings_path()}"), one_line(f"# Saves: {saves_folder()}"), sep="\n")
    for name, value in values.items():
        print(f"\n# {Settings.model_fields[name].description}")
        print(one_line(f"{name} = {json.dumps(value, ensure_ascii=False)}"))
    return 0


def _change(name: str, text: str) -> None:
    default = Settings.model_fields[name].default
    if isinstance(default, dict):
        raise UsageError(f"'{name}' is a table. Change it in {settings_path()}.")
    value = [part.strip() for part in text.split(",") if part.strip()] if isinstance(default, list) else text
    try:
        checked = Settings.model_validate({name: value})
    except ValidationError as error:
        raise UsageError(f"'{name}': {error.errors()[0]['msg'].removeprefix('Value error, ')}.") from None
    change_settings(checked.model_dump(mode="json", include={name}))
