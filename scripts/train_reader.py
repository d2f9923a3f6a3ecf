"""Trains each game's heads from training/*.txt, and prints their cross-validated figures.

Run it after editing the training lines or a labels.toml: python scripts/train_reader.py [GAME ...]
It needs the `train` extra.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from reader_lines import training_lines
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from threadpoolctl import threadpool_limits

from solo.intent.clauses import take_apart
from solo.intent.embedder import WIDTH, Embedder
from solo.intent.features import features, views, word_feature
from solo.intent.head import HEADS_FILE, Floats, Head, Heads, feature_key
from solo.intent.labels import cued_stems, load_labels, readable_systems, reading_folder
from solo.intent.model import ModelSource
from solo.intent.tidy import Tidier
from solo.support.words import FILLER, WORD, stem

FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
LOOSENESS = 20.0
# How much the whole meaning, and the opening words alone, count beside the named features.
VIEW_WEIGHTS = np.repeat([1.5, 0.7], WIDTH)
# The aim is 92%. The rest is a margin for lines unlike the training lines.
RIGHT_WHEN_SURE = 0.95
LEAST_GAP = 2.0


class Embeddings:
    """Remembers each text's vector, in a file if one is named."""

    def __init__(self, embedder: Embedder, cache: Path | None) -> None:
        self._embedder, self._cache = embedder, cache
        self._known: dict[str, Floats] = {}
        if cache and cache.exists():
            with np.load(cache) as arrays:
                self._known = dict(zip(arrays["texts"].tolist(), arrays["vectors"], strict=True))

    def of(self, texts: Sequence[str]) -> Floats:
        self._known |= {text: self._embedder.embed(text) for text in texts if text not in self._known}
        return np.array([self._known[text] for text in texts])

    def save(self) -> None:
        if self._cache:
            np.savez(self._cache, texts=list(self._known), vectors=list(self._known.values()))


def dictionary(embedder: Embedder) -> dict[str, str]:
    """From a stem to its commonest word, for the whole words in the model's vocabulary."""
    ids = embedder.tokenizer.get_vocab()
    rarest_first = sorted(ids, key=ids.__getitem__, reverse=True)
    return {stem(word): word for word in rarest_first if word.isascii() and word.isalpha() and len(word) > 2}


def familiar_words(english: dict[str, str]) -> list[str]:
    """The training lines' words, commonest first, without their names and typos."""
    texts = dict.fromkeys(text for game in readable_systems() for text, _ in training_lines(game))
    counts = Counter(word for text in texts for word in WORD.findall(text) if word.islower())
    known = english.keys() | cued_stems(
        label for game in readable_systems() for label in load_labels(game).values()
    )
    real = [word for word, count in counts.most_common() if count > 2 or stem(word) in known]
    return list(dict.fromkeys([*real, *sorted(FILLER)]))


def fit(title: str, inputs: sparse.csr_matrix, answers: list[str]) -> tuple[Floats, float]:
    """The weights, a row an input, and the lead at which cross-validation finds readings safe."""
    model = LogisticRegression(C=LOOSENESS, fit_intercept=False, class_weight="balanced", max_iter=200)
    scores = cross_val_predict(model, inputs, answers, cv=FOLDS, method="decision_function")
    model.fit(inputs, answers)
    hits = model.classes_[np.argsort(-scores)] == np.array(answers)[:, None]
    gaps = np.diff(np.sort(scores)[:, -2:]).ravel()
    widest_first = np.argsort(-gaps)
    right = np.cumsum(hits[widest_first, 0]) / np.arange(1, len(gaps) + 1)
    gap = max(float(gaps[widest_first][right >= RIGHT_WHEN_SURE].min()), LEAST_GAP)
    sure = gaps >= gap
    print(
        f"{title}: {len(answers)} lines, first {hits[:, 0].mean():.1%},"
        f" top three {hits[:, :3].sum(1).mean():.1%}, sure of {sure.mean():.1%} at a lead of {gap:.2f},"
        f" right on {hits[sure, 0].mean():.1%} of those"
    )
    return model.coef_.T, gap


def head(weights: dict[str, Floats], dense: Floats, gap: float) -> Head:
    by_key = {feature_key(name): row for name, row in weights.items()}
    keys = sorted(by_key)
    return Head(
        {key: row for row, key in enumerate(keys)}, np.array([by_key[key] for key in keys]), dense, gap
    )


def train(game: str, english: dict[str, str], familiar: list[str], embeddings: Embeddings) -> Heads:
    labels = load_labels(game).values()
    english = {stem(word): word for word in reversed(familiar)} | english
    cued = cued_stems(labels)
    tidier = Tidier(familiar, (english.keys() | cued).__contains__, cued)
    lines = training_lines(game)
    parts = [take_apart(tidier.tidy(text)) for text, _ in lines]
    answers = [label for _, label in lines]
    vectoriser = DictVectorizer()
    counted = vectoriser.fit_transform([features(each, labels) for each in parts])
    names = vectoriser.feature_names_

    meanings = np.hstack([embeddings.of(texts) for texts in zip(*map(views, parts), strict=True)])
    weights, gap = fit(f"{game}, model", sparse.hstack([counted, meanings * VIEW_WEIGHTS], "csr"), answers)
    dense = weights[len(names) :] * VIEW_WEIGHTS[:, None]
    with_model = head(dict(zip(names, weights, strict=False)), dense, gap)

    # The word lists learn from single words' vectors. That is linear, so it folds into one weight a word,
    # and a word that no training line has still counts like its neighbours, with no model at hand.
    telling = {word_feature(key): word for key, word in english.items() if word not in FILLER}
    vectors = embeddings.of(list(telling.values()))
    lexicon = dict(zip(telling, vectors - vectors.mean(axis=0), strict=True))
    summed = counted @ np.array([lexicon.get(name, np.zeros(WIDTH)) for name in names])
    weights, gap = fit(f"{game}, word lists", sparse.hstack([counted, summed], "csr"), answers)
    listed = {word_feature(key): np.zeros(len(labels)) for key in (*english, *cued)}
    listed |= {name: vector @ weights[len(names) :] for name, vector in lexicon.items()}
    listed |= {name: row + listed.get(name, 0) for name, row in zip(names, weights, strict=False)}
    return Heads(sorted(set(answers)), familiar, head(listed, weights[:0], gap), with_model)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--cache", type=Path, help="an .npz file that keeps embeddings between runs")
    args = parser.parse_args()
    embedder = ModelSource("auto").embedder()
    if not embedder:
        parser.exit(1, "Training needs the model.\n")
    embeddings, english = Embeddings(embedder, args.cache), dictionary(embedder)
    familiar = familiar_words(english)
    with threadpool_limits(1):
        for game in args.games or readable_systems():
            train(game, english, familiar, embeddings).save(reading_folder(game) / HEADS_FILE)
            embeddings.save()


if __name__ == "__main__":
    main()
