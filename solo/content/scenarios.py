"""Finds and reads written scenarios: the bundled ones by id, and anyone's by path."""

from pathlib import Path

from solo.content.scenario import Scenario
from solo.content.validation import suggestion, validated
from solo.content.yaml_file import ContentError, Document, read_yaml
from solo.support.errors import SoloError
from solo.support.paths import content_root
from solo.support.text import slug

MAIN_FILE = "scenario.yaml"
MOST_FILES = 40


def bundled_folders() -> dict[str, Path]:
    mains = sorted((content_root() / "scenarios").glob(f"*/{MAIN_FILE}"))
    return {main.parent.name: main.parent for main in mains}


def locate(name: str) -> Path:
    folders = bundled_folders()
    if name in folders:
        return folders[name]
    for path in (Path(name).expanduser(), Path(f"{name}.yaml").expanduser()):
        if path.is_file() or (path / MAIN_FILE).is_file():
            return path
    if slug(name) in folders:
        return folders[slug(name)]
    raise SoloError(f"There is no scenario or scenario file '{name}'. {suggestion(name, list(folders))}")


def documents(path: Path, *, tolerant: bool = False) -> list[Document]:
    """The main file comes first. Links are passed over: a stranger's folder must not read outside itself."""
    if path.name == MAIN_FILE:
        path = path.parent
    if not path.is_dir():
        return [read_yaml(path, tolerant=tolerant)]
    others = [file for file in sorted(path.glob("*.yaml")) if file.name != MAIN_FILE]
    files = [file for file in [path / MAIN_FILE, *others] if file.is_file() and not file.is_symlink()]
    if not 0 < len(files) <= MOST_FILES:
        raise SoloError(f"{path} must hold {MAIN_FILE}, and at most {MOST_FILES} .yaml files in all.")
    return [read_yaml(file, tolerant=tolerant) for file in files]


def combined(files: list[Document]) -> Scenario:
    main = files[0]
    name = main.path.resolve().parent.name if main.path.name == MAIN_FILE else main.path.stem
    fields: dict[str, object] = {
        "id": slug(name) or "scenario",
        "title": name.replace("{", "(").replace("}", ")"),
    }
    for document in files:
        part = validated(document, Scenario)
        for key in sorted(part.model_fields_set):
            old, new = fields.get(key), getattr(part, key)
            if isinstance(old, dict):
                if twice := [each for each in new if each in old]:
                    message = f"'{twice[0]}' is also in another file of this scenario. Rename one."
                    raise ContentError([document.problem((key, twice[0]), message)])
                new = old | new
            fields[key] = old + new if isinstance(old, list) else new
    return Scenario().model_copy(update=fields)


def read_scenario(path: Path) -> Scenario:
    return combined(documents(path))
