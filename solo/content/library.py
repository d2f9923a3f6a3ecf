"""One game's bundled content. Each file is read when it is first needed."""

from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

from solo.content.foreseen import Foreseen
from solo.content.game_info import GameInfo, Topic
from solo.content.phrases import Phrases
from solo.content.scenario import Scenario, Setting
from solo.content.stock import Stock
from solo.content.validation import load, validated
from solo.content.yaml_file import read_yaml
from solo.support.paths import content_root
from solo.world.actions import Action, Outcome, Row

T = TypeVar("T")


class Content:
    def __init__(self, system: str, root: Path) -> None:
        self.system = system
        self.root = root
        self._loaded: dict[Path, Any] = {}
        self._headers: dict[Path, Scenario] = {}

    def _file(self, path: Path, shape: type[T]) -> T:
        if path not in self._loaded:
            self._loaded[path] = load(path, shape)
        loaded: T = self._loaded[path]
        return loaded

    def files(self, folder: str, pattern: str) -> list[Path]:
        """The shared files, then this game's own."""
        owners = ("shared", self.system)
        return [path for owner in owners for path in sorted((self.root / folder / owner).glob(pattern))]

    def rules_file(self, name: str, shape: type[T]) -> T:
        """`rules/GAME/NAME.yaml`, read as a model of the game's own."""
        return self._file(self.root / "rules" / self.system / f"{name}.yaml", shape)

    @cached_property
    def game(self) -> GameInfo:
        return self.rules_file("game", GameInfo)

    @cached_property
    def topics(self) -> dict[str, Topic]:
        return self._merged("rules", "help*.yaml", dict[str, Topic])

    @cached_property
    def words(self) -> dict[str, str]:
        return self._merged("rules", "words*.yaml", dict[str, str])

    @cached_property
    def moments(self) -> dict[str, Action]:
        return self._merged("oracle", "moments/*.yaml", dict[str, Action])

    @cached_property
    def outcomes(self) -> dict[str, Outcome]:
        return self._merged("oracle", "outcomes.yaml", dict[str, Outcome])

    @cached_property
    def phrases(self) -> dict[str, Phrases]:
        return self._joined("phrases/*.yaml", dict[str, Phrases])

    @cached_property
    def responses(self) -> dict[str, list[Row]]:
        return self._joined("responses/*.yaml", dict[str, list[Row]])

    def foreseen(self, story_id: str) -> dict[str, Foreseen]:
        """By scene. Empty for a story that is not bundled."""
        path = self._typed_files.get(story_id)
        return self._file(path, dict[str, Foreseen]) if path else {}

    @cached_property
    def _typed_files(self) -> dict[str, Path]:
        return {path.stem: path for path in self.files("oracle", "typed/*.yaml")}

    def _merged(self, folder: str, pattern: str, shape: type[dict[str, T]]) -> dict[str, T]:
        files = [self._file(path, shape) for path in self.files(folder, pattern)]
        return {key: value for file in files for key, value in file.items()}

    def _joined(self, pattern: str, shape: type[dict[str, list[T]]]) -> dict[str, list[T]]:
        joined: dict[str, list[T]] = {}
        for path in self.files("oracle", pattern):
            for key, entries in self._file(path, shape).items():
                joined.setdefault(key, []).extend(entries)
        return joined

    def generator_folder(self, kind: str) -> Path:
        return self.root / "scenarios" / "generator" / self.system / kind

    @cached_property
    def _generator_ids(self) -> dict[str, list[str]]:
        kinds = ("settings", "menaces", "sides", "openings")
        return {
            kind: sorted(path.stem for path in self.generator_folder(kind).glob("*.yaml")) for kind in kinds
        }

    def ids(self, kind: str) -> list[str]:
        """The generator's `settings`, `menaces`, `sides` or `openings`."""
        return self._generator_ids[kind]

    @property
    def stock(self) -> Stock:
        return self._file(self.generator_folder("stock.yaml"), Stock)

    def setting(self, setting_id: str) -> Setting:
        return self._file(self.generator_folder("settings") / f"{setting_id}.yaml", Setting)

    def setting_title(self, setting_id: str) -> str:
        """Without reading the rest of it."""
        path = self.generator_folder("settings") / f"{setting_id}.yaml"
        return validated(read_yaml(path, only=("title",)), dict[str, str])["title"]

    def header(self, kind: str, part_id: str) -> Scenario:
        """Only the fields that say which games a part suits."""
        path = self.generator_folder(kind) / f"{part_id}.yaml"
        if path not in self._headers:
            self._headers[path] = validated(read_yaml(path, only=("settings", "tags", "when")), Scenario)
        return self._headers[path]

    def part(self, kind: str, part_id: str) -> Scenario:
        part = self._file(self.generator_folder(kind) / f"{part_id}.yaml", Scenario)
        return part.model_copy(update={"id": part_id})


@cache
def bundled(system: str) -> Content:
    return Content(system, content_root())
