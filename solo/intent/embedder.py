"""Sentence embeddings from all-MiniLM-L6-v2, on onnxruntime."""

from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from solo.support.errors import SoloError

WIDTH = 384
_MOST_TOKENS = 128
_FATAL_ONLY = 4


class Embedder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = _FATAL_ONLY
        self.embed = lru_cache(maxsize=2048)(self._embed)
        try:
            self.tokenizer = Tokenizer.from_file(str(tokenizer))
            self.tokenizer.no_padding()
            self.tokenizer.enable_truncation(_MOST_TOKENS)
            self._session = onnxruntime.InferenceSession(str(model), options, ["CPUExecutionProvider"])
            fits = self.embed("hello").shape == (WIDTH,)
        except Exception:  # Both libraries raise plain Exception for a damaged file.
            fits = False
        if not fits:
            raise SoloError(
                f"The reading model in {tokenizer.parent} is damaged, or is not all-MiniLM-L6-v2. "
                "Delete it and download it again."
            )

    def _embed(self, text: str) -> NDArray[np.float32]:
        """A unit vector. One text at a time: in a batch, quantisation lets texts affect each other."""
        ids = np.array([self.tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)
