"""The files of foreseen typed lines."""

import pytest

from scripts.scene_lines import every_attempt, examples, staged
from solo.checking.foreseen import foreseen_problems, story_called
from solo.content.library import bundled
from solo.content.scenarios import bundled_folders
from solo.content.yaml_file import read_yaml
from solo.intent.chances import chances
from solo.intent.reader import Reader
from solo.simulate.prose import prose_faults
from solo.support.settings import Settings
from solo.world.events import Event
from tests.playing import SYSTEMS

MISTAKES = [
    ("check-owt: {}", "Did you mean 'check-out'?"),
    ("check-out: {like: {catch-wolf: [catch him]}}", "Did you mean 'catch-wilf'?"),
    ('check-out: {going: ["find {{ wolf }}"]}', "Nothing has the role 'wolf'"),
    ("check-out: {otherwise: {wolf: [Woof.]}}", "Nothing has the role 'wolf'"),
    ("check-out: {unlisted: {catch-wilf: {label: Catch, success: Caught.}}}", "Two actions"),
    (
        "check-out: {unlisted: {bow: {label: Bow, success: You bow., settles: true}}}",
        "Move it into the scene",
    ),
    ("check-out: {unlisted: {bow: {label: Bow, roll: feels, success: You bow.}}}", "a `failure`"),
]


def stories_of(system):
    content = bundled(system)
    ids = [
        *bundled_folders(),
        *(each for kind in ("menaces", "sides", "openings") for each in content.ids(kind)),
    ]
    stories = {each: story_called(content, each) for each in ids}
    return {key: story for key, story in stories.items() if story.system in ("", system)}


@pytest.mark.parametrize(("text", "advice"), MISTAKES)
def test_each_mistake_is_given_a_remedy(tmp_path, text, advice):
    path = tmp_path / "fair-wear-and-tear.yaml"
    path.write_text(text, encoding="utf-8")
    problems = foreseen_problems(bundled("die-for-you"), read_yaml(path))
    assert any(advice in each.message for each in problems), problems


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_bundled_action_and_lead_has_wordings(system):
    for story_id, story in stories_of(system).items():
        for key, scene in story.scenes.items():
            foreseen = bundled(system).foreseen(story_id)[key]
            assert foreseen.like.keys() == dict(scene.every_action()).keys(), (story_id, key)
            assert foreseen.going or scene.kind in ("opening", "hook"), (story_id, key)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_answer_can_be_told_in_its_scene_without_a_fault(system):
    for story_id, story in stories_of(system).items():
        for key in story.scenes:
            turn = staged(system, story_id, key)
            foreseen = turn.content.foreseen(story_id)[key]
            texts = [turn.narrator.render(each.action.success, each.cast) for each in every_attempt(turn)]
            sayings = [each for said in foreseen.otherwise.values() for each in said]
            texts += [turn.narrator.render(each) for each in sayings if turn.narrator.can_tell({}, each)]
            events = [Event("narration", text) for text in texts]
            assert not list(prose_faults(events, turn.world, turn.world, turn.content))


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_weights_still_fit_the_signs(system):
    """These are training lines, so this catches drift and is no measure of accuracy."""
    lines = examples(system, Reader.for_system(system, Settings(reader="off")))
    right = []
    for line, _ in zip(lines, range(100), strict=False):
        each = chances(line.signs, with_model=False)
        right.append(line.right[each.index(max(each))])
    assert sum(right) >= 78, "run scripts/train_recogniser.py"
