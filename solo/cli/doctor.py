"""solo doctor"""

import argparse
import time
from dataclasses import asdict, dataclass
from typing import Literal

from solo.cli.options import add_json, print_json
from solo.support.errors import SoloError
from solo.support.settings import Settings, load_settings
from solo.support.text import one_line


@dataclass(frozen=True)
class Finding:
    part: str
    status: Literal["ok", "off", "broken"]
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(args: argparse.Namespace) -> int:
    settings = load_settings()
    findings = [_reader(settings), _voice(settings)]
    for finding in findings:
        if args.json:
            print_json(asdict(finding))
        else:
            print(one_line(f"{finding.part}: {finding.status}. {finding.text}"))
    return int(any(finding.status == "broken" for finding in findings))


def _reader(settings: Settings) -> Finding:
    from solo.intent.model import ModelSource

    if settings.reader == "off":
        return Finding(
            "reader", "off", "Word lists read what you type. `solo config reader auto` turns the model on."
        )
    try:
        embedder = ModelSource(settings.reader, "insist").embedder()
    except SoloError as error:
        return Finding("reader", "broken", f"{error} `solo config reader auto` goes back to the default.")
    if not embedder:
        advice = "Go online once and run this again, or name a folder: `solo config reader FOLDER`."
        return Finding("reader", "off", f"The model could not be had, so word lists stand in. {advice}")
    embedder.embed("I open the door")
    return Finding("reader", "ok", "The model that reads typed actions loads and runs, on this machine.")


def _voice(settings: Settings) -> Finding:
    from solo.voice.client import Client, VoiceError
    from solo.voice.voice import MOST_TOKENS
    from solo.voice.wording import wording

    if not settings.voice_url:
        how = "`solo config voice_url http://localhost:11434` and `solo config voice_model NAME`"
        return Finding(
            "voice", "off", f"No language model is set up, and no text leaves Solo. To use one: {how}."
        )
    client, started = Client(settings), time.monotonic()
    try:
        client.complete("Retell this passage in two sentences.", wording().trial, MOST_TOKENS, 0)
    except VoiceError as error:
        return Finding("voice", "broken", f"The language model {error}. {_remedy(str(error), settings)}")
    keyed = f", with the key in {settings.voice_key_variable}" if client.key else ""
    return Finding(
        "voice", "ok", f"The language model answered in {time.monotonic() - started:.1f} s{keyed}."
    )


def _remedy(problem: str, settings: Settings) -> str:
    remedies = {
        "key": f"Put a valid one in the environment variable {settings.voice_key_variable}.",
        "reached": "Start its server, or mend `voice_url`.",
        "too long": "Raise `voice_timeout`, or use a smaller model.",
        "quota": "Wait, or check your account.",
        "cut off": "Use a model that does not think aloud at length.",
    }
    return next(
        (remedy for cue, remedy in remedies.items() if cue in problem), "Check `voice_url` and `voice_model`."
    )
