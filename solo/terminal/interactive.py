"""The front end for a person at a terminal. What it prints stays in the scrollback."""

import os
from contextlib import suppress
from dataclasses import replace
from functools import partial

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from solo.session.lines import MOST_CHARACTERS
from solo.session.reply import Reply
from solo.session.session import Session
from solo.session.status import status_line
from solo.support.paths import home
from solo.support.text import printable
from solo.terminal.completion import GameCompleter
from solo.terminal.editor import edited
from solo.terminal.layout import STYLES, laid_out
from solo.terminal.wrapping import window_width
from solo.world.events import Event

_MENU_ROWS = 4


class _History(FileHistory):
    """Only a convenience, so a full disk must not stop play. Bare numbers are not worth recalling."""

    def append_string(self, string: str) -> None:
        if not string.strip().isdecimal():
            with suppress(OSError):
                home().mkdir(parents=True, exist_ok=True)
                super().append_string(string)


class Terminal:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._notices: list[str] = []
        self._style = Style.from_dict(STYLES)
        self._colours = ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else ColorDepth.ANSI_COLORS_ONLY
        self._input = PromptSession[str](
            history=_History(str(home() / "history")),
            completer=GameCompleter(session),
            key_bindings=self._keys(),
            style=self._style,
            color_depth=self._colours,
            reserve_space_for_menu=_MENU_ROWS,
        )
        session.interactive, session.notify = True, self._notices.append
        if session.voice:
            from solo.terminal.spinner import spin

            session.voice.wait = partial(spin, session.view().word("waiting-for-voice"))

    def run(self) -> None:
        session = self._session
        self._show(session.reply)
        while not (session.reply.over or session.reply.quit):
            self._show(session.send(self._with_passage(self._read())))

    def _show(self, reply: Reply) -> None:
        """A notice can arrive from a download at any time, and waits here for a gap."""
        notices = [
            Event("note", printable(self._notices.pop(0)), {"style": "lesson"}) for _ in list(self._notices)
        ]
        shown = replace(reply, events=[*notices, *reply.events])
        text = FormattedText(laid_out(shown, window_width()))
        print_formatted_text(text, end="", style=self._style, color_depth=self._colours)

    def _read(self) -> str:
        session, prompt = self._session, self._session.reply.prompt
        rolling = prompt is not None and prompt.topic == "roll"
        hint = "hint-roll" if rolling else "hint-act" if prompt and prompt.topic == "act" else ""
        view = session.view()
        try:
            line = self._input.prompt(
                "> ",
                bottom_toolbar=f" {status_line(view, window_width() - 1)}",
                placeholder=[("class:aside", view.word(hint))] if hint else "",
            )
        except (EOFError, KeyboardInterrupt):
            return "/quit"
        return "1" if rolling and not line.strip() else line

    def _with_passage(self, line: str) -> str:
        """/write alone opens the user's editor, if any. /rewrite alone starts from the GM's words."""
        name = line.strip().lower()
        if name not in ("/write", "/rewrite"):
            return line
        from solo.session.commands.journal import last_passage

        start = last_passage(self._session) if name == "/rewrite" else ""
        text = edited(start)
        if text is None and start:
            with suppress(EOFError, KeyboardInterrupt):
                text = self._input.prompt("> ", default=start, placeholder="")
        return f"{name} {text}" if text and text.strip() != start else line

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()

        @keys.add("c-c")
        def clear_or_stop(event: KeyPressEvent) -> None:
            if event.current_buffer.text:
                event.current_buffer.reset()
            else:
                event.app.exit(exception=KeyboardInterrupt)

        @keys.add(Keys.BracketedPaste)
        def paste(event: KeyPressEvent) -> None:
            if len(event.data) + len(event.current_buffer.text) > MOST_CHARACTERS:
                # Drawing it would take minutes. The session refuses it, and says why.
                event.app.exit(result=event.current_buffer.text + event.data)
            else:
                event.current_buffer.insert_text(printable(event.data).rstrip("\n"))

        return keys
