"""Finds the embedding model's two files: in a folder, in the Hugging Face cache, or by downloading them."""

import contextlib
import logging
import threading
import time
from pathlib import Path

from solo.support.errors import SoloError
from solo.support.paths import home

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_MODEL = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"
_PATIENCE_SECONDS = 3
_PAUSE_SECONDS = 24 * 60 * 60

ModelFiles = tuple[Path, Path]


def files_in(folder: Path) -> ModelFiles:
    for model in (folder / _MODEL, folder / Path(_MODEL).name):
        if model.is_file() and (folder / _TOKENIZER).is_file():
            return model, folder / _TOKENIZER
    raise SoloError(
        f"The setting 'reader' names {folder}, which lacks {_MODEL} or {_TOKENIZER}. "
        f"Copy them there from {REPOSITORY}, or set 'reader' to auto or off."
    )


def cached_files() -> ModelFiles | None:
    """Makes no network call."""
    from huggingface_hub import try_to_load_from_cache

    model, tokenizer = (try_to_load_from_cache(REPOSITORY, name) for name in (_MODEL, _TOKENIZER))
    return (Path(model), Path(tokenizer)) if isinstance(model, str) and isinstance(tokenizer, str) else None


def worth_trying() -> bool:
    """Not when told to stay offline, nor for a day after a failure."""
    from huggingface_hub import constants

    try:
        paused = abs(time.time() - _failure_mark().stat().st_mtime) < _PAUSE_SECONDS
    except OSError:
        paused = False
    return not (paused or constants.HF_HUB_OFFLINE)


def note_failure() -> None:
    with contextlib.suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        _failure_mark().touch()


def _failure_mark() -> Path:
    return home() / "reader-download-failed"


def hub_answers() -> bool:
    """One short try. A download retries for a long while, and a name look-up obeys no timeout."""
    from huggingface_hub import constants, get_session, hf_hub_url

    if constants.HF_HUB_OFFLINE:
        return False
    answered = threading.Event()

    def ask() -> None:
        try:
            reply = get_session().head(hf_hub_url(REPOSITORY, _TOKENIZER), timeout=_PATIENCE_SECONDS)
        except Exception:  # The hub's HTTP library, and so its errors, differ between versions.
            return
        if reply.status_code < 400:
            answered.set()

    asking = threading.Thread(target=ask, daemon=True)
    asking.start()
    asking.join(_PATIENCE_SECONDS)
    return answered.is_set()


def download(*, progress: bool) -> ModelFiles | None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.logging import set_verbosity
    from huggingface_hub.utils.tqdm import disable_progress_bars

    set_verbosity(logging.CRITICAL)
    if not progress:
        disable_progress_bars()
    try:
        tokenizer, model = (Path(hf_hub_download(REPOSITORY, name)) for name in (_TOKENIZER, _MODEL))
    except Exception:  # Whatever went wrong, the word lists can take over.
        return None
    return model, tokenizer
