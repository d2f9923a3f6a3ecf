"""Both readers meet their targets on lines that they were not trained on."""

import pytest

from scripts.reader_lines import HELD_OUT, ROOT, evaluation_lines, training_lines, wording
from solo.intent.model import ModelSource
from solo.intent.reader import Reader

FIRST_RIGHT = {"monsterhearts": 0.80, "die-for-you": 0.85, "eulab": 0.80}
SETS = {"held out": HELD_OUT, "outside": ROOT.parent / "shared" / "intent"}


@pytest.fixture(scope="module", params=["off", "auto"], ids=["word lists", "model"])
def source(request, tmp_path_factory):
    source = ModelSource(request.param)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLO_HOME", str(tmp_path_factory.mktemp("home")))
        if request.param == "auto" and not source.embedder():
            pytest.skip("the model cannot be downloaded")
    return source


@pytest.fixture(params=SETS)
def lines(request, game):
    path = SETS[request.param] / f"{game}.tsv"
    if request.param == "outside" and not path.exists():
        pytest.skip("these lines are not part of the project")
    return evaluation_lines(path)


def share(outcomes):
    return sum(outcomes) / len(outcomes)


@pytest.mark.parametrize("game", FIRST_RIGHT)
def test_the_reader_meets_its_targets(source, game, lines):
    reader = Reader(game, source)
    read = [(reader.rank(text), label) for text, label in lines]
    first = share([ranking.label == label for ranking, label in read])
    best_three = share([label in ranking.labels[:3] for ranking, label in read])
    sure = share([ranking.sure for ranking, _ in read])
    right_when_sure = share([ranking.label == label for ranking, label in read if ranking.sure])
    assert first >= FIRST_RIGHT[game]
    assert best_three >= 0.95
    assert sure >= 0.5
    assert right_when_sure >= 0.92


@pytest.mark.parametrize("game", FIRST_RIGHT)
def test_no_measured_line_is_a_training_line(game, lines):
    trained = {wording(text) for text, _ in training_lines(game)}
    shared = sum(wording(text) in trained for text, _ in lines)
    assert shared == 0, "run scripts/measure_reader.py --drop-shared, then train again"
