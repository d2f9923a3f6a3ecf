"""The trained linear heads of one game, and the file that holds them."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from solo.support.errors import SoloError

HEADS_FILE = "heads.npz"
# Weights are kept as whole numbers of these steps, which compress well.
_STEPS = 32
Floats = NDArray[np.float32]


def feature_key(name: str) -> int:
    return zlib.crc32(name.encode())


@dataclass(frozen=True)
class Head:
    rows: Mapping[int, int]
    """From a feature's key to its row of `sparse`."""
    sparse: Floats
    dense: Floats
    """Weights for the embeddings. The word-list head has none."""
    sure_gap: float
    """How far the best score must lead the second for the reading to be sure."""

    def knows(self, feature: str) -> bool:
        return feature_key(feature) in self.rows

    def scores(self, features: Mapping[str, float], embedding: Floats | None) -> list[float]:
        total = np.zeros(self.sparse.shape[1]) if embedding is None else embedding @ self.dense
        for name, value in features.items():
            if (row := self.rows.get(feature_key(name))) is not None:
                total += value * self.sparse[row]
        return [float(score) for score in total]


@dataclass(frozen=True)
class Heads:
    labels: list[str]
    familiar: list[str]
    words: Head
    model: Head

    def save(self, path: Path) -> None:
        arrays = {"labels": np.array(self.labels), "familiar": np.array(self.familiar)}
        for name, head in (("words", self.words), ("model", self.model)):
            arrays[f"{name}_keys"] = np.array(list(head.rows), dtype=np.uint32)
            arrays[f"{name}_sparse"] = np.round(head.sparse * _STEPS).astype(np.int16)
            arrays[f"{name}_dense"] = head.dense.astype(np.float16)
            arrays[f"{name}_gap"] = np.array(head.sure_gap)
        np.savez_compressed(path, **arrays)  # type: ignore[arg-type]

    @classmethod
    def load(cls, path: Path) -> "Heads":
        try:
            with np.load(path) as arrays:
                words, model = (
                    Head(
                        {key: row for row, key in enumerate(arrays[f"{name}_keys"].tolist())},
                        arrays[f"{name}_sparse"].astype(np.float32) / _STEPS,
                        arrays[f"{name}_dense"].astype(np.float32),
                        float(arrays[f"{name}_gap"]),
                    )
                    for name in ("words", "model")
                )
                return cls(arrays["labels"].tolist(), arrays["familiar"].tolist(), words, model)
        except (OSError, EOFError, ValueError, KeyError, BadZipFile, zlib.error):
            raise SoloError(f"{path} is missing or damaged. Install Solo again.") from None
