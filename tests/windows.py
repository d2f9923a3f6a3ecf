"""The interactive prompt, through a real pseudo-terminal and a terminal emulator."""

import os
import re
import signal
import sys
import time

import pyte
import pytest

from tests.stories import mill_file

if sys.platform != "win32":
    import pexpect

COLUMNS = 60
PATIENCE_SECONDS = 60


class Window:
    def __init__(self, *words, **environment):
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "solo", *map(str, words)],
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", "COLUMNS": str(COLUMNS), **environment},
            dimensions=(200, COLUMNS),
            encoding="utf-8",
            # Under nohup it would inherit a deafness to hang-ups.
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        self.screen, self.raw = pyte.Screen(COLUMNS, 200), ""
        self.screen.write_process_input = self.child.send
        self.stream = pyte.Stream(self.screen)

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def shows(self, pattern):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not re.search(pattern, self.text, re.DOTALL):
            assert time.monotonic() < deadline, f"{pattern!r} is not on the screen:\n{self.text}"
            try:
                data = self.child.read_nonblocking(65536, timeout=0.2)
            except pexpect.TIMEOUT:
                continue
            self.raw += data
            self.stream.feed(data)

    def answers(self, keys, pattern):
        """Types, and waits for this and then for the next prompt."""
        self.child.send(keys)
        self.shows(f"{pattern}.*\n>.*Clock")

    def exit_status(self):
        self.child.expect(pexpect.EOF, timeout=PATIENCE_SECONDS)
        self.child.close()
        return self.child.exitstatus


@pytest.fixture
def window(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    opened = []

    def open_window(*words, **environment):
        story = ("play", mill_file(tmp_path), "--quick", "--companions", 0, "--seed", 1)
        opened.append(Window(*(words or story), **environment))
        opened[-1].shows(r"What do you do\?.*\n>.*Clock")
        return opened[-1]

    yield open_window
    for each in opened:
        each.child.close(force=True)
