"""Provides the embedding model as the `reader` setting asks, or says why it cannot."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from solo.intent import download
from solo.support.errors import SoloError
from solo.support.notices import to_stderr

if TYPE_CHECKING:
    from solo.intent.embedder import Embedder

# "insist" is "wait", even just after a failed download.
Fetch = Literal["insist", "wait", "background", "never"]
_DOWNLOADING = f"Downloading the model that reads typed actions ({download.REPOSITORY}, 24 MB), just once."
_UNAVAILABLE = (
    "The model that reads typed actions could not be downloaded, so word lists are used. "
    "Solo tries again in a day, unless 'reader' is set to off."
)


class ModelSource:
    """Looks for the model on first use, and tries to download it at most once."""

    def __init__(
        self, setting: str, fetch: Fetch = "wait", notify: Callable[[str], None] = to_stderr
    ) -> None:
        self._setting = setting
        self._fetch = fetch
        self._notify = notify
        self._looked = False
        self._files: download.ModelFiles | None = None
        self._embedder: Embedder | None = None

    def embedder(self) -> "Embedder | None":
        """None while there is no model. A folder that the user named must work, or this raises."""
        if not self._looked:
            self._look()
            self._looked = True
        if self._files and not self._embedder:
            self._load(self._files)
        return self._embedder

    def _look(self) -> None:
        if self._setting == "off":
            return
        if self._setting != "auto":
            self._files = download.files_in(Path(self._setting).expanduser())
            return
        self._files = download.cached_files()
        if self._files or self._fetch == "never":
            return
        if self._fetch != "insist" and not download.worth_trying():
            return
        if self._fetch == "background":
            self._notify(f"{_DOWNLOADING} Word lists stand in until it arrives.")
            threading.Thread(target=self._download, kwargs={"aloud": False}, daemon=True).start()
            return
        self._download(aloud=True)
        if not self._files:
            self._notify(_UNAVAILABLE)

    def _download(self, *, aloud: bool) -> None:
        """In the background it prints nothing, since the player may be typing."""
        if download.hub_answers():
            if aloud:
                self._notify(_DOWNLOADING)
            self._files = download.download(progress=aloud)
        if not self._files:
            download.note_failure()

    def _load(self, files: download.ModelFiles) -> None:
        try:
            from solo.intent.embedder import Embedder

            self._embedder = Embedder(*files)
        except (SoloError, ImportError) as error:
            if self._setting != "auto":
                raise SoloError(str(error)) from None
            self._files = None
            self._notify(f"{str(error).rstrip('.')}. Word lists are used for now.")
