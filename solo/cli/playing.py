"""What `play`, `resume` and `coach` share: choosing a front end, and running a game in it."""

import argparse
import sys

from solo.cli.options import add_json
from solo.session.session import Session
from solo.storage import shelf
from solo.terminal import piped


def add_front_end(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--plain", action="store_true", help="plain text, for a screen reader or a pipe")
    add_json(parser)


def run_game(session: Session, args: argparse.Namespace) -> int:
    with session:
        _remember(session)
        try:
            piped.run(session, piped.show_json if args.json else piped.show_plain)
        except KeyboardInterrupt:
            print("\nSaved. `solo resume` takes it up from here.", file=sys.stderr)
        finally:
            _remember(session)
    return 0


def _remember(session: Session) -> None:
    script = session.game.script
    if session.save.path:
        shelf.remember(
            session.save.path, session.world.setup.system, [*filter(None, [script.id]), *script.parts]
        )
