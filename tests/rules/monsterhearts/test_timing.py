"""The rules leave the story room."""

import pytest

from solo.director.offers import moments
from solo.rules.flow import begin_attempt
from solo.rules.monsterhearts import rhythm
from solo.turn.knowledge import next_clue
from solo.world.actions import Attempt
from tests.playing import events_of, play_out, play_until, quick
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table


def games(count, **options):
    return (quick("monsterhearts", seed=seed, **options) for seed in range(count))


def test_companions_keep_their_quarrels_until_the_others_have_gone():
    table = Table()
    for _ in range(30):
        table.new_scene().act(rhythm.others_act.later())
    assert "companion-acts" not in table.tallies
    table.world.scene.present = list(table.world.party)
    for _ in range(30):
        if "companion-acts" not in table.tallies:
            table.new_scene().act(rhythm.others_act.later())
    assert "companion-acts" in table.tallies


def test_a_condition_is_not_played_on_in_the_scene_that_gave_it():
    table = Table().roll("hold-steady", PARTIAL).pick("Carry 1 Forward").roll("shut-down", MISS)
    assert "npc-advantage" not in table.tallies
    assert "npc-advantage" in table.new_scene().roll("shut-down", MISS).tallies


def test_a_written_flight_is_not_told_a_second_time():
    table = Table().roll("run-away", PARTIAL).pick("something worse")
    (move,) = (event for event in table.events if event.kind == "gm-move")
    assert move.fields["source"].startswith("row:flight-")


def test_strings_spent_together_are_one_line():
    table = Table()
    table.give(table.you, table.dana, 2).roll("shut-down", "2 3").pick("Spend 2 Strings")
    assert [e.text for e in table.events if "spend" in e.text] == ["You spend 2 Strings on Dana (0 left)."]


def test_the_sheet_is_in_sections_with_the_strongest_hold_first():
    table = Table()
    table.give(table.you, table.friend).give(table.you, table.dana, 3).give(table.dana, table.you)
    sheet = table.session.send("/sheet").text
    order = ["Hot 0", "Strings that you hold\n  Dana 3", "Strings on you\n  Dana 1", "Moves", "Darkest Self"]
    assert sorted(order, key=sheet.index) == order


def test_the_abyss_tells_secrets_until_there_is_a_mystery():
    table = Table()
    table.world.threads["menace"].status = "unopened"
    table.roll("gaze", HIT)
    assert not table.world.known_facts("clue")
    assert table.you in table.world.people[table.dana].secret_known_by
    table.world.threads["menace"].status = "open"
    assert next_clue(table.world)


def test_the_tables_do_not_speak_for_someone_whom_the_story_has_reserved():
    for session in games(2):
        world = session.world
        reserved = [each for each in world.people.values() if each.regular and not each.pc]
        world.episode.reserved = {each.id: 0 for each in reserved}
        rows = {f"row:{row.id}" for table in session.content.responses.values() for row in table}
        told = [e for e in events_of(play_out(session), "narration") if e.fields.get("source") in rows]
        general = [e.text for e in told if e.fields["source"] != "row:price-leaves-a-mark"]
        assert general
        assert not [text for text in general for each in reserved if each.name in text.split()]


@pytest.mark.parametrize(
    ("menace", "unfit"), [("thirty-days", "what-we-hit"), ("honour-court", "morning-after")]
)
def test_a_menace_gets_no_part_that_it_would_contradict(menace, unfit):
    content = quick("monsterhearts").content
    others = [each for kind in ("sides", "openings") for each in content.ids(kind) if each != unfit]
    written = content.part("menaces", menace)
    assert unfit not in quick("monsterhearts", scenario=written, avoid=others).view().script.parts


def test_nobody_with_a_past_of_their_own_is_given_another_part():
    session = quick("monsterhearts", seed=130, length="campaign")
    parts = {}

    def note_parts(reply):
        for role, who in session.world.roles.items():
            if who in session.world.people and "one-part" in session.world.people[who].tags:
                parts.setdefault(who, set()).add(role)
        return session.world.episode.number == 3

    play_until(session, note_parts)
    assert parts
    assert all(len(roles) == 1 for roles in parts.values())


@pytest.mark.parametrize("move", ["shut-down", "captivate", "run-away", "lash-out", "gaze", "hold-steady"])
def test_the_last_roll_brings_no_choice(move):
    table = Table().send("/finale")
    table.world.scene.present.append(table.dana)
    attempt = Attempt(actor=table.you, label="End it", move=move, target=table.dana)
    table.act(begin_attempt(attempt)).throw(PARTIAL)
    assert table.rolls[0]["outcome"] == "partial"
    assert table.prompt.topic != "choice"
    assert table.tallies.count("harm") == (move == "lash-out")


def test_one_thing_done_on_the_side_costs_a_written_scene_no_beat():
    table = Table()
    table.send("/edit harm 2").pick("(heal)")
    assert (table.harm(table.you), table.world.scene.beats) == (0, 0)
    assert table.begin("wait").world.scene.beats == 1


def test_cruel_rows_are_not_given_to_gentle_people_or_children():
    table = Table()
    dana, turn = table.world.people[table.dana], table.session.view()
    table.begin("shut-down")

    def fits(**traits):
        turn.world = table.world.model_copy(deep=True)
        turn.world.people[dana.id] = dana.model_copy(update=traits)
        (row,) = (each for each in turn.content.responses["failure"] if each.id == "own-sore-spot")
        return turn.holds(row.when)

    assert fits(manner="sly")
    assert not fits(manner="nervous")
    assert not fits(manner="sly", age="child")


def test_an_opening_with_two_actions_left_is_not_padded():
    session = quick("monsterhearts", scenario=quick("monsterhearts").content.part("menaces", "unison"))
    session.send("1")
    play_until(session, lambda reply: reply.prompt.topic == "act")
    assert session.world.scene.kind == "opening"
    assert not [each for each in moments(session.view(), 99) if each.label in session.reply.prompt.options]


def test_a_heart_to_heart_waits_until_nobody_else_is_there():
    table = Table()

    def offered():
        return {each.action_id for each in moments(table.session.view(), 99)}

    assert "friend-want" not in offered()
    table.world.scene.present = list(table.world.party)
    assert "friend-want" in offered()
