import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class FakeService(ThreadingHTTPServer):
    """A service on loopback. `answer` takes the request's text, and gives a status and a body."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.requests, self.released = [], threading.Event()
        self.says("")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    def says(self, text, finish="stop"):
        self.answer = lambda _: (
            200,
            json.dumps({"choices": [{"message": {"content": text}, "finish_reason": finish}]}),
        )

    def hangs(self):
        self.answer = lambda _: (self.released.wait(60), (500, ""))[1]

    def handle_error(self, *_):
        """A client that has stopped waiting is no error."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        text = "\n".join(message["content"] for message in body["messages"])
        self.server.requests.append({"path": self.path, "key": self.headers["Authorization"], "text": text})
        status, reply = self.server.answer(text)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(reply.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def service(home):
    """Running, and named in the settings."""
    with FakeService() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        (home / "settings.toml").write_text(f'reader = "off"\nvoice_url = "{server.url}"\n', encoding="utf-8")
        yield server
        server.released.set()
        server.shutdown()
