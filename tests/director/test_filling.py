import re
from pathlib import Path

import pytest

from solo.session.session import Session
from tests.playing import SYSTEMS, events_of, play_out, play_until

GUIDE = Path(__file__).parents[2] / "docs" / "writing-scenarios.md"
MENACE = "menace: {name: the fog, want: to have the harbour}\n"
FINALE = "scenes: {end: {kind: finale, text: It ends., stages: [{actions: {go: {label: Go, %s}}}]}}\n"
GAPS = {
    "a title": "",
    "a menace's name": "menace: the fog",
    "a villain": "people: {villain: {name: Vane}}",
    "truths alone": "truths: {a: {text: '{{ culprit }} did it.', cast: {culprit: rival}}}",
    "bare scenes": "scenes:\n  one: {kind: opening}\n  two:",
    "a finale with no stages": "scenes: {end: {kind: finale}}",
    "a finale that nothing can be done in": FINALE % "when: [clock 99]",
    "slots that nothing fills": "people: {a: {look: '{{ target }} {{ here.look }} {{ a < 3 }}'}}",
}


def start(folder, system, text, **options):
    path = folder / "tale.yaml"
    path.write_text(f"title: Tale\nsystem: {system}\n{text}\n", encoding="utf-8")
    usual = {"seed": 1, "quick": True, "length": "short", "companions": 0}
    return Session.start(system, scenario=path, **usual | options)


def finished(session):
    replies = play_out(session)
    assert session.world.episode.grade
    assert not events_of(replies, "error")
    return "\n".join(event.text for reply in replies for event in reply.events)


@pytest.mark.parametrize(("at", "gap"), list(enumerate(GAPS)))
def test_whatever_is_left_out_the_story_reaches_an_ending(tmp_path, at, gap):
    assert "{{" not in finished(start(tmp_path, SYSTEMS[at % 3], GAPS[gap]))


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_bare_menace_gets_a_plot_about_what_it_wants(tmp_path, system):
    session = start(tmp_path, system, MENACE)
    assert finished(session).count("to have the harbour") >= 2
    assert session.world.threads["menace"].answer


@pytest.mark.parametrize("system", SYSTEMS)
def test_people_and_places_alone_open_the_story_and_are_filled_out(tmp_path, system):
    text = "people: {dana: {name: Dana, role: your sister}}\nplaces: {lido: {name: the lido}}"
    world = start(tmp_path, system, text).world
    dana, lido = world.people[world.roles["dana"]], world.places[world.scene.place]
    assert (dana.id in world.scene.present, lido.name, dana.pronouns) == (True, "the lido", "she")
    assert all([dana.look, dana.want, dana.fear, lido.look])


def test_the_authors_lead_is_offered_first_and_has_actions(tmp_path):
    session = start(tmp_path, "eulab", MENACE + "scenes: {mine: {lead: Climb the hill}}")
    assert session.send("/scene").prompt.options[0] == "Climb the hill"
    assert session.send("1").prompt.options[0].startswith("Walk once round")


def test_stock_endings_follow_an_authors_own_finale(tmp_path):
    session = start(tmp_path, "die-for-you", MENACE + FINALE % "success: Gone.")
    session.send("/finale")
    play_until(session, lambda reply: reply.phase == "epilogue")
    assert session.world.episode.grade == "good"


def test_a_thread_that_nothing_opens_is_open_from_the_start(tmp_path):
    assert (
        start(tmp_path, "eulab", "threads: {pie: {question: Whose pie?}}").world.threads["pie"].status
        == "open"
    )


def test_descriptions_that_quote_each_other_stay_small(tmp_path):
    chain = "".join(f"  p{n + 1}: {{look: '{f'{{{{ p{n}.look }}}}' * 9}'}}\n" for n in range(12))
    world = start(tmp_path, "eulab", f"people:\n  p0: {{look: Tall.}}\n{chain}").world
    assert max(len(person.look) for person in world.people.values()) == 4000


def test_a_move_aimed_at_yourself_is_not_offered(tmp_path):
    action = "{label: Flatter, roll: captivate, target: you}"
    session = start(tmp_path, "monsterhearts", f"scenes: {{a: {{kind: opening, actions: {{b: {action}}}}}}}")
    assert not any("Flatter" in option for option in session.reply.prompt.options)


def test_a_gaze_at_yourself_is_rolled(tmp_path):
    action = "{label: Stare, roll: gaze, target: you}"
    session = start(tmp_path, "monsterhearts", f"scenes: {{a: {{kind: opening, actions: {{b: {action}}}}}}}")
    replies = [session.send("1") for _ in range(4)]
    assert events_of(replies, "roll")
    assert not events_of(replies, "error")


def test_the_guides_example_is_sound_after_every_step_and_plays(tmp_path, solo):
    path, text = tmp_path / "ferry.yaml", ""
    for step in re.findall(r"```yaml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL):
        text += step
        path.write_text(text, encoding="utf-8")
        assert solo("check", path).out == "No mistakes found.\n"
        session = Session.start("eulab", scenario=path, seed=1, quick=True)
    assert "The midnight crossing" in finished(session)
    assert session.world.episode.ending in ("Fare Paid", "Across", "Still Waiting")
