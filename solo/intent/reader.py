"""Says which move, Trait or Approach a line triggers, and how alike two texts are."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from solo.intent.clauses import take_apart
from solo.intent.features import features, views, word_feature
from solo.intent.labels import NO_ROLL, cued_stems, load_labels, reading_folder
from solo.intent.model import Fetch, ModelSource
from solo.intent.tidy import LONGEST_READ, Tidier
from solo.support.errors import SoloError
from solo.support.notices import to_stderr
from solo.support.settings import Settings
from solo.support.text import one_line
from solo.support.words import FILLER, overlap, stem, words

if TYPE_CHECKING:
    from solo.intent.head import Heads


@dataclass(frozen=True)
class Ranking:
    labels: tuple[str, ...]
    """Every label of the game, best first."""
    sure: bool

    @property
    def label(self) -> str:
        return self.labels[0]


class Reader:
    """Cheap to make: the heads and the model are loaded by the first line that needs them."""

    def __init__(self, system_id: str, source: ModelSource) -> None:
        self.labels = load_labels(system_id)
        self._folder = reading_folder(system_id)
        self._source = source
        # Names a label for a line that the reader is not sure of. The optional language model does.
        self.second_opinion: Callable[[str], str | None] | None = None

    @classmethod
    def for_system(
        cls,
        system_id: str,
        settings: Settings,
        *,
        fetch: Fetch = "wait",
        notify: Callable[[str], None] = to_stderr,
    ) -> "Reader":
        return cls(system_id, ModelSource(settings.reader, fetch, notify))

    @property
    def uses_model(self) -> bool:
        return self._source.embedder() is not None

    def tidy(self, text: str, names: Iterable[str] = ()) -> str:
        """The line in lower case, with names as "someone" and typos mended."""
        return self._tidier.tidy(text, names)

    def knows(self, word: str) -> bool:
        """Whether a lower-case word is English."""
        return word in FILLER or self._is_word(stem(word))

    def rank(self, text: str, names: Iterable[str] = ()) -> Ranking:
        """`names` are people's names and nicknames. Capitalised names are noticed without it."""
        own = self._rank_alone(self.tidy(text, names))
        advised = self.second_opinion(text) if self.second_opinion and not own.sure else None
        if advised not in own.labels:
            return own
        # A roll is still shown before it is made, so agreement is enough to stop asking.
        labels = sorted(own.labels, key=lambda label: label != advised)
        return Ranking(tuple(labels), sure=advised == own.label != NO_ROLL)

    def _rank_alone(self, line: str) -> Ranking:
        if not words(line):
            return Ranking(tuple(sorted(self.labels, key=lambda label: label != NO_ROLL)), sure=False)
        whole, done = self._rank_tidied(line), take_apart(line).done
        if whole.label == NO_ROLL and len(done) > 1:
            # One risky deed at the end of a string of idle ones is outweighed by them, yet it is the point.
            last = self._rank_tidied(done[-1])
            if last.label != NO_ROLL:
                leading = (last.label,) if last.sure else (NO_ROLL, last.label)
                return Ranking(tuple(dict.fromkeys((*leading, *whole.labels))), sure=False)
        return whole

    def _rank_tidied(self, line: str) -> Ranking:
        import numpy as np

        parts = take_apart(line)
        head, embedding = self._heads.words, None
        if embedder := self._source.embedder():
            head, embedding = self._heads.model, np.concatenate([embedder.embed(v) for v in views(parts)])
        scores = head.scores(features(parts, self.labels.values()), embedding)
        order = sorted(range(len(scores)), key=lambda at: -scores[at])
        sure = scores[order[0]] - scores[order[1]] >= head.sure_gap and self._is_english(line)
        return Ranking(tuple(self._heads.labels[at] for at in order), sure)

    def similarity(self, text: str, candidates: Sequence[str]) -> list[float]:
        """From 0 to 1 for each candidate: by meaning with the model, else by shared stems."""
        text, *others = (one_line(each[:LONGEST_READ]) for each in (text, *candidates))
        embedder = self._source.embedder() if text and others else None
        if not embedder:
            return [overlap(text, other) for other in others]
        meaning = embedder.embed(text)
        return [min(max(float(meaning @ embedder.embed(other)), 0.0), 1.0) for other in others]

    @cached_property
    def _heads(self) -> "Heads":
        from solo.intent.head import HEADS_FILE, Heads

        heads = Heads.load(self._folder / HEADS_FILE)
        if set(heads.labels) != set(self.labels):
            raise SoloError(f"The labels in {self._folder} have changed. Run scripts/train_reader.py.")
        return heads

    @cached_property
    def _tidier(self) -> Tidier:
        return Tidier(self._heads.familiar, self._is_word, cued_stems(self.labels.values()))

    def _is_word(self, word_stem: str) -> bool:
        return self._heads.words.knows(word_feature(word_stem))

    def _is_english(self, line: str) -> bool:
        """Gibberish and other languages look like no roll, but that is only a guess."""
        known = [self._is_word(stem(word)) for word in words(line) if word not in FILLER]
        return sum(known) > len(known) / 2
