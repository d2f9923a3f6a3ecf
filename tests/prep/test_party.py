import random
import re
from pathlib import Path

import pytest

from solo.content.library import bundled
from solo.prep.party_file import friends_in, open_party
from solo.rules.registry import SYSTEM_IDS
from solo.session.session import Session
from solo.world.friends import Friend

MIRA = Friend(name="Mira", pronouns="she", concept="Moth", stats={"hot": 2, "cold": -1}, want="to be seen")


@pytest.fixture
def party(tmp_path):
    def written(text, encoding="utf-8"):
        path = tmp_path / "party.yaml"
        path.write_bytes(text.encode(encoding))
        return path

    return written


def read(path, system):
    return friends_in(open_party(path), bundled(system))


def practice(system, *friends, **options):
    return Session.start(system, seed=4, seat="gm", quick=True, length="short", party=friends, **options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "- {name: Mira, pronouns: she, skin: Moth, stats: {hot: 2, cold: -1}, want: to be seen}",
        "Friends:\r\n\t- Name: mira (she/her)\r\n\t  Skin: Moth\r\n"
        "\t  Stats: Hot +2 / Cold −1\r\n\t  Wants: to be seen.",
        "Mira:\n  pronouns: She/Her\n  concept: Moth\n  hot: +2\n  cold: -1\n  want: “to be seen”\n  player:",
        "game: Monsterhearts\nname: Mira, she\nskin: Moth\nstats: [2, -1]\nwant: to be seen",
        "party:\n- Mira:\n    pronouns: her\n    skin: Moth\n"
        "    stats: +2 hot and -1 cold\n    want: to be seen",
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(party, text, encoding):
    assert read(party(text, encoding), "monsterhearts") == [MIRA]


@pytest.mark.parametrize(
    ("system", "text", "line", "advice"),
    [
        ("die-for-you", "- name: A\n  stats: Feels 4, Weird 4", 2, "add up to 6"),
        ("die-for-you", "- name: A\n  feels: 4\n  Real Life: 4", 2, "the lower"),
        ("die-for-you", "- name: A\n  stats: Hot 1", 2, "Feels, Weird and Real Life"),
        ("monsterhearts", "- skin: moth\n  stats: {cold: 2}", 2, "As the Moth"),
        ("monsterhearts", "- skin: Ghoul\n  stats: 2 2 -1 -1", 2, "Two stats start"),
        ("eulab", "- name: A\n\n  stats: ardor 3, will 3", 3, "3, 2, 2, 1 and 1"),
        ("eulab", "- name: A\n  stats: will 2.5", 2, "do not allow"),
        ("eulab", "- name: A\n  stats: strong", 2, "a name and a number"),
        ("eulab", "- name: A\n  wnat: soup", 2, "Did you mean 'want'?"),
        ("eulab", "- name: A\n  pronouns: xe", 2, "she, he, they"),
        ("eulab", "- Al\n- al", 2, "Two characters"),
        ("eulab", "\n".join(f"- {name}" for name in "ABCDEF"), 6, "at most 5"),
        ("eulab", f"- want: {'a' * 121}", 1, "120 characters"),
        ("eulab", "- name: A\n  want: this: that", 2, "double quotes"),
        ("eulab", "system: monsterhearts\nparty: [A]", 1, "another game"),
        ("eulab", "", 1, "no characters"),
    ],
)
def test_a_mistake_is_named_with_its_line(solo, party, system, text, line, advice):
    ran = solo("prep", "--system", system, "--party", party(text))
    assert (ran.status, ran.out) == (1, "")
    assert f"party.yaml:{line}: " in ran.err
    assert advice in ran.err


def test_the_example_in_the_manual_works(solo, party):
    manual = (Path(__file__).parents[2] / "docs" / "prep.md").read_text(encoding="utf-8")
    text = solo("prep", "--party", party(re.search(r"(?s)```yaml\n(.*?)```", manual)[1]), "--seed", 1).out
    assert (
        "**Mira** (she/her, played by Sam), a homesick werewolf, wants **to find her missing brother**"
        in text
    )
    assert "Feels 2 · Weird 4 · Real Life 2" in text
    assert "wants **to get Abby to notice him**" in text
    assert "\n- Abby " in text
    assert "**Jo** (they/them)" in text


def test_each_game_honours_what_was_given_and_makes_up_the_rest():
    world = practice("monsterhearts", Friend(), MIRA, Friend(concept="vampire", stats={"dark": 2})).world
    first, moth, vampire = (world.rules.sheets[pc] for pc in world.party)
    assert (moth.skin, moth.stats) == ("moth", {"hot": 2, "cold": -1, "volatile": -1, "dark": 1})
    assert first.skin != "moth"
    assert (world.people[world.party[2]].role, vampire.stats["dark"]) == ("the Vampire", 2)

    world = practice("eulab", Friend(name="Al", concept="Owl keeper", stats={"will": 3, "ardour": 1})).world
    sheet = world.rules.sheets[world.lead]
    assert (world.you.name, world.you.role, len(world.party)) == ("Al", "an owl keeper", 1)
    assert (sheet.pools["will"], sheet.pools["ardour"], sorted(sheet.stats.values())) == (
        3,
        1,
        [1, 1, 2, 2, 3],
    )

    world = practice("die-for-you", Friend(concept="shy vampire", stats={"weird": 2}), Friend()).world
    assert (world.rules.sheets[world.lead].monster, world.rules.sheets[world.lead].feels) == ("vampire", 4)
    assert all(world.people[pc].name and world.people[pc].want for pc in world.party)


@pytest.mark.parametrize("size", [1, 5])
@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_a_practice_runs_to_its_end_and_their_text_stays_text(system, size):
    friends = [
        Friend(name=f"{letter}{{{{ 7*7 }}}}", concept="a {% if %} {x}", want="to {{ you }} \\1")
        for letter in "ABCDE"[:size]
    ]
    session, choices = practice(system, *friends), random.Random(size)
    told = [session.reply]
    while session.reply.prompt and len(told) < 300:
        told.append(session.send(str(choices.randint(1, len(session.reply.prompt.options)))))
    events = [event for reply in told for event in reply.events]
    assert session.reply.over
    assert not [event for event in events if event.kind == "error" or "A49" in event.text]
    assert any("A{{ 7*7 }}" in event.text for event in events)


@pytest.mark.parametrize("system", SYSTEM_IDS)
def test_their_text_is_not_markdown_in_a_kit(solo, party, system):
    path = party('- name: "<b>A|*B*"\n  want: "to [go](x) {{ you }}"\n- B\n- C\n- D\n- E')
    text = solo("prep", "--system", system, "--party", path, "--seed", 1).out
    assert r"\<b\>A\|\*B\*" in text
    assert r"to \[go\](x) {{ you }}" in text
    assert "<b>" not in text


def test_a_save_keeps_the_party_without_its_file(solo, party):
    path = party("- Mira\n- Tomas")
    assert solo("coach", "--system", "eulab", "--party", path, "--save", "ours", "--json").status == 0
    path.unlink()
    with Session.resume("ours") as session:
        assert [session.world.people[pc].name for pc in session.world.party] == ["Mira", "Tomas"]
        assert [each.name for each in session.world.setup.party] == ["Mira", "Tomas"]


def test_questions_write_the_file_and_ask_again_after_a_mistake(solo, tmp_path):
    path = tmp_path / "new.yaml"
    answers = "Mira\n\nshe\nMoth\nhot 3\nhot 2, cold -1\nto be seen\nNo\n"
    ran = solo("prep", "--system", "monsterhearts", "--new-party", path, stdin=answers)
    assert ran.out.startswith("# First session")
    assert "do not allow those stats" in ran.err
    assert read(path, "monsterhearts") == [MIRA, Friend(name="No", pronouns="they")]
    again = solo("prep", "--system", "monsterhearts", "--new-party", path, stdin="Al\n")
    assert (again.status, "not overwritten" in again.err) == (1, True)
