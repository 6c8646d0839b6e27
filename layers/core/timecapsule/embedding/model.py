"""Runs the model. Its libraries are slow to import, so only `loading.load_model` imports this."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from timecapsule.embedding.files import NETWORK, TOKENIZER
from timecapsule.recall.passages import passages_in
from timecapsule.recall.similarity import UNKNOWN

DIMENSIONS = 384
_TOKENS = 128
_ROWS_AT_ONCE = 512  # Bounds the memory that comparing takes.


class Model:
    # The last question, which is compared with one batch of memories after another.
    _asked: tuple[str, NDArray[np.float32]] | None = None

    def __init__(self, folder: Path) -> None:
        # Otherwise onnxruntime reports to its maker, and begins to as it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        self._tokenizer = Tokenizer.from_file(str(TOKENIZER.within(folder)))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1  # A function has less than one core.
        self._session = onnxruntime.InferenceSession(
            NETWORK.within(folder), options, providers=["CPUExecutionProvider"]
        )

    def vectors(self, text: str) -> bytes:
        """For each passage, 384 signed bytes, scaled so that the largest is 127."""
        each = (self.embed(text[start:end]) for start, end in passages_in(text))
        return b"".join(np.rint(one * (127 / np.abs(one).max())).astype(np.int8).tobytes() for one in each)

    def compare(self, question: str, vectors: Sequence[bytes | None]) -> list[float]:
        """The cosine with each memory's closest passage, or UNKNOWN for one that has no vectors."""
        rows = np.frombuffer(b"".join(filter(None, vectors)), np.int8).reshape(-1, DIMENSIONS)
        if self._asked is None or self._asked[0] != question:
            self._asked = question, self.embed(question)
        asked, cosines = self._asked[1], np.empty(len(rows), np.float32)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            block = rows[start : start + _ROWS_AT_ONCE].astype(np.float32)
            # Not a matrix product, whose library starts threads that use more CPU than the work.
            lengths = np.sqrt(np.einsum("ij,ij->i", block, block))
            cosines[start : start + _ROWS_AT_ONCE] = np.einsum("ij,j->i", block, asked) / lengths
        counts = np.array([len(each) if each else 0 for each in vectors], np.int64) // DIMENSIONS
        closest = np.full(len(counts), UNKNOWN)
        closest[counts > 0] = np.maximum.reduceat(cosines, (counts.cumsum() - counts)[counts > 0])
        found: list[float] = closest.tolist()
        return found

    def embed(self, text: str) -> NDArray[np.float32]:
        """One text at a time: this model's result depends a little on what else is in a batch."""
        ids = np.array([self._tokenizer.encode(text.encode(errors="replace").decode()).ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = self._session.run(None, given)[0][0].mean(axis=0)
        unit: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return unit
