"""What `play`, `resume` and `coach` share: choosing a front end, and running a game in it."""

import argparse
import os
import sys

from solo.cli.options import add_json
from solo.session.progress import keep_progress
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
            _play(session, args)
        except KeyboardInterrupt:
            print("\nSaved. `solo resume` takes it up from here.", file=sys.stderr)
        finally:
            _remember(session)
            if progress := keep_progress(session):
                print(progress, file=sys.stderr)
    return 0


def _play(session: Session, args: argparse.Namespace) -> None:
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    if args.json:
        piped.run(session, piped.show_json)
    elif args.plain or session.settings.plain or not at_a_terminal or os.environ.get("TERM") == "dumb":
        session.interactive = at_a_terminal
        piped.run(session, piped.show_plain)
    else:
        from solo.terminal.interactive import Terminal

        Terminal(session).run()


def _remember(session: Session) -> None:
    script = session.game.script
    if session.save.path:
        shelf.remember(
            session.save.path, session.world.setup.system, [*filter(None, [script.id]), *script.parts]
        )
