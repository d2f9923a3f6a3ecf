"""The one door: every front end, bot and test plays through `Session.send`."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from pydantic import ValidationError

from solo.content.library import Content, bundled
from solo.content.scenario import Scenario
from solo.content.scenarios import bundled_folders
from solo.engine.game import Game, new_game
from solo.engine.inputs import Begin, Input, Recorded
from solo.engine.step import Stepped, is_legal, step
from solo.session.faults import fault_event
from solo.session.lines import answer
from solo.session.recap import recap
from solo.session.reply import Prompt, Reply
from solo.session.table_copies import tables_for_new_game
from solo.storage.entries import Entry
from solo.storage.save_file import SaveFile
from solo.storage.shelf import existing, path_for
from solo.support.errors import SoloError, UsageError
from solo.support.notices import to_stderr
from solo.support.settings import Settings, load_settings
from solo.turn.context import Turn
from solo.world.events import Event
from solo.world.limits import Limits
from solo.world.state import Setup, World

if TYPE_CHECKING:
    from solo.intent.reader import Reader
    from solo.voice.voice import Voice


def _path_of(save: str | Path, resolve: Callable[[str], Path]) -> Path:
    """A string is read as on the command line: a name in the saves folder, unless it has a separator."""
    return resolve(save) if isinstance(save, str) else save


class Session:
    """A game being played. `reply` is the latest reply: at first, the opening or the recap."""

    # Tests and bots set this, so that a fault in a turn is raised and not just reported.
    strict = False

    def __init__(self, save: SaveFile, settings: Settings) -> None:
        self.save, self.settings = save, settings
        self.game = save.now.game
        self.content: Content = bundled(self.world.setup.system)
        # A terminal sets these: it has somewhere to show a notice, and no turn should wait for a download.
        self.interactive = False
        self.notify: Callable[[str], None] = to_stderr
        self.reply = self.show()

    @classmethod
    def start(
        cls,
        system: str,
        *,
        scenario: Scenario | str | Path | None = None,
        save: str | Path | None = None,
        seed: int | None = None,
        settings: Settings | None = None,
        **options: Any,
    ) -> Self:
        """`options` are fields of `Setup`, such as `quick` and `length`. With no `save`, none is written."""
        settings = settings or load_settings()
        if isinstance(scenario, str | Path):
            from solo.checking.scenarios import playable

            scenario = playable(str(scenario), system)
        seed = int.from_bytes(os.urandom(4)) if seed is None else seed
        draws, tables = tables_for_new_game(settings)
        usual = {"narration": settings.narration, "weights": settings.weights, "draws": draws}
        lenient = scenario is not None and scenario.id not in bundled_folders()
        try:
            setup = Setup.model_validate(
                {**usual, "lenient": lenient, **options, "system": system, "seed": seed}
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise UsageError(f"'{first['loc'][0]}': {first['msg']}.") from None
        limits, recorded = Limits(lines=settings.lines, veils=settings.veils), Recorded(given=Begin())
        unbegun = new_game(setup, scenario, tables)
        opening = step(unbegun, recorded, bundled(system), limits)
        entry = Entry(0, opening.game.world.scene.number, "", "begin", recorded.model_dump(), opening.events)
        session = cls(
            SaveFile.create(
                _path_of(save, path_for) if save else None, unbegun, (entry, opening.game), limits
            ),
            settings,
        )
        session.reply = replace(session.show(*opening.events), tallies=opening.tallies)
        return session

    @classmethod
    def resume(cls, save: str | Path, *, settings: Settings | None = None) -> Self:
        settings = settings or load_settings()
        session = cls(SaveFile.open(_path_of(save, existing)), settings)
        try:
            session.reopen()
            session.reply = session.show(*recap(session.view(), session.save))
        except BaseException:
            session.close()
            raise
        return session

    def close(self) -> None:
        self.save.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def limits(self) -> Limits:
        """This game's, and those that the settings give to every game."""
        return self.save.limits.widened(self.settings.lines, self.settings.veils)

    @cached_property
    def reader(self) -> "Reader":
        from solo.intent.reader import Reader

        reader = Reader.for_system(
            self.world.setup.system,
            self.settings,
            fetch="background" if self.interactive else "wait",
            notify=self.notify,
        )
        if self.voice:
            reader.second_opinion = partial(self.voice.reading, self.content)
        return reader

    @cached_property
    def voice(self) -> "Voice | None":
        if not self.settings.voice_url:
            return None
        from solo.voice.client import Client
        from solo.voice.voice import Voice

        return Voice(Client(self.settings), self.notify)

    def send(self, line: str) -> Reply:
        """Plays a number, a /command or free text. A refused line changes nothing."""
        try:
            self.reply = answer(self, line)
        except SoloError as error:
            self.reply = self.show(Event("error", str(error)))
        except Exception as error:
            if self.strict:
                raise
            self.reply = self.show(fault_event(error))
        return self.reply

    def view(self) -> Turn:
        """The game, to look at."""
        return self.game.view(self.limits)

    def show(self, *events: Event) -> Reply:
        """A reply that changes nothing."""
        world, pending = self.world, self.world.pending
        prompt = None
        if pending and world.phase != "over":
            labels = [option.label for option in pending.options]
            prompt = Prompt(pending.text, labels, pending.dice, pending.topic)
        return Reply(self.save.now.turn, world.scene.number, world.phase, list(events), prompt)

    def takes(self, input_kind: str) -> bool:
        return is_legal(self.world, input_kind)

    def play(self, given: Input, line: str, *, limits: Limits | None = None) -> Reply:
        """One turn, saved before it is shown. `limits` become this game's own."""
        recorded = Recorded(given=given)
        stepped = self.stepped(self.game, recorded, limits)
        topic = self.world.pending.topic if self.world.pending and not line.startswith("/") else "command"
        entry = Entry(
            self.save.now.turn + 1,
            stepped.game.world.scene.number,
            line,
            topic,
            recorded.model_dump(),
            stepped.events,
        )
        self.save.commit(self.save.now, [(entry, stepped.game)], limits)
        self.game = stepped.game
        events = stepped.events
        if self.voice:
            from solo.session.voicing import voiced

            events = voiced(self, self.voice, entry)
        return replace(self.show(*events), tallies=stepped.tallies)

    def stepped(self, game: Game, recorded: Recorded, limits: Limits | None = None) -> Stepped:
        """What an input would do. Nothing is saved."""
        own = limits or self.save.limits
        return step(game, recorded, self.content, own.widened(self.settings.lines, self.settings.veils))

    def reopen(self) -> None:
        """Takes up the save's present. A finished game returns to its last prompt, to be undone."""
        self.game = self.save.now.game
        if self.world.phase == "over":
            self.game = replace(self.game, world=self.world.model_copy(update={"phase": "epilogue"}))
