"""One request to an OpenAI-compatible service. Its errors never quote the key, the address or the reply."""

import json
import os
import re
import time
from dataclasses import dataclass
from urllib.parse import urlsplit

from solo.support.settings import Settings

MOST_BYTES = 500_000
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
_REFUSALS = {
    401: "refused the key",
    403: "refused the key",
    404: "knows no such model or path",
    429: "is busy, or over its quota",
}


class VoiceError(Exception):
    """Its message follows "The language model"."""


class TooSlowError(VoiceError):
    def __init__(self) -> None:
        super().__init__("took too long")


@dataclass(frozen=True)
class Client:
    settings: Settings

    @property
    def key(self) -> str:
        return os.environ.get(self.settings.voice_key_variable, "").strip()

    @property
    def address(self) -> str:
        """The setting may be the bare host, the API's root, or the whole path."""
        url = self.settings.voice_url.rstrip("/").removesuffix("/chat/completions")
        return f"{url}{'' if urlsplit(url).path else '/v1'}/chat/completions"

    def complete(self, instructions: str, request: str, most_tokens: int, temperature: float) -> str:
        body = {
            "model": self.settings.voice_model,
            "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": request}],
            "max_tokens": most_tokens,
            "temperature": temperature,
            "stream": False,
        }
        try:
            choice = json.loads(self._post(body))["choices"][0]
            text = _THINKING.sub("", choice["message"]["content"] or "").strip()
            finish = choice.get("finish_reason")
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise VoiceError("sent something that is not a chat reply") from None
        if finish in ("length", "content_filter") or not text:
            raise VoiceError("was cut off" if text else "sent an empty reply")
        return text

    def _post(self, body: object) -> bytes:
        import httpx

        seconds = self.settings.voice_timeout
        deadline, data = time.monotonic() + seconds, b""
        headers = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        # A server on this machine is reached directly, so that the text does not leave by way of a proxy.
        is_remote = urlsplit(self.address).hostname not in _LOOPBACK
        try:
            with httpx.stream(
                "POST", self.address, json=body, headers=headers, timeout=seconds, trust_env=is_remote
            ) as reply:
                if not reply.is_success:
                    raise VoiceError(f"{_REFUSALS.get(reply.status_code, 'failed')} ({reply.status_code})")
                for chunk in reply.iter_bytes():
                    data += chunk
                    if len(data) > MOST_BYTES:
                        raise VoiceError("sent far too much")
                    if time.monotonic() > deadline:
                        raise TooSlowError
        except httpx.TimeoutException:
            raise TooSlowError from None
        except httpx.ConnectError:
            raise VoiceError("could not be reached") from None
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError, ImportError):
            raise VoiceError("broke off, or could not be asked") from None
        return data
