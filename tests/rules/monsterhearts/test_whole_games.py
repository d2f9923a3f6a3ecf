import random
import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solo.engine.inputs import Act
from solo.engine.scenes import improvise
from solo.rules.monsterhearts.ledger import DEADLY_HARM, Hold
from solo.session.session import Session
from solo.support.settings import Settings
from tests.playing import events_of, play_out, play_until, quick, random_line


@pytest.fixture(autouse=True)
def strict(monkeypatch):
    monkeypatch.setattr(Session, "strict", True)


def check_invariants(session, reply):
    world, rules = session.world, session.world.rules
    assert all(hold.count > 0 for holds in rules.strings.values() for hold in holds.values())
    assert all(0 <= rules.harm.get(pc, 0) <= DEADLY_HARM and rules.sheets[pc].xp >= 0 for pc in world.party)
    for event in events_of([reply], "roll"):
        total = sum(event.fields["dice"]) + event.fields["bonus"]
        assert event.fields["bonus"] <= 5
        assert event.fields["outcome"] == ("hit" if total >= 10 else "partial" if total >= 7 else "miss")


def check_limits_and_misses(replies):
    earned, unanswered = Counter(), False
    for event in events_of(replies, "roll", "gm-move", "change", "note"):
        if event.kind == "roll":
            assert not unanswered
            unanswered = event.fields["outcome"] == "miss"
        unanswered &= event.kind != "gm-move"
        if event.fields.get("style") == "scene":
            earned.clear()
        earned.update(re.findall(r"^\w+ marks? XP for rolling \w+", event.text))
        assert max(earned.values(), default=0) <= 1


@settings(max_examples=5)
@given(seed=st.integers(0, 10**6), companions=st.integers(0, 3), stat=st.sampled_from([-1, 3]))
def test_the_invariants_hold_in_random_games(seed, companions, stat):
    session = quick("monsterhearts", seed, companions=companions, settings=Settings(reader="off"))
    world = session.world
    for pc in world.party:
        world.rules.sheets[pc].stats = dict.fromkeys(world.rules.sheets[pc].stats, stat)
    world.rules.strings[world.lead] = {who: Hold(count=2) for who in world.people if who != world.lead}
    chooser, replies = random.Random(seed), [session.reply]
    while not replies[-1].over:
        replies.append(session.send(random_line(replies[-1], chooser)))
        check_invariants(session, replies[-1])
    check_limits_and_misses(replies)


@pytest.mark.parametrize("face", ["1", "6"])
def test_a_game_ends_when_every_die_is_the_same(face):
    session, chooser = quick("monsterhearts", dice="manual"), random.Random(0)
    for _ in range(400):
        if (reply := session.reply).over:
            break
        session.send(" ".join([face] * reply.prompt.dice) or random_line(reply, chooser))
    assert session.reply.over
    assert session.world.episode.grade


@pytest.mark.parametrize("companions", [0, 2])
def test_a_game_ends_after_the_lead_dies(companions):
    session = quick("monsterhearts", companions=companions, dice="manual")
    first = session.world.lead
    session.world.rules.sheets[first].moves = []
    victim = next(each for each in session.world.others_present() if not each.pc)
    victim.regard = -3
    session.world.rules.strings.clear()
    for line in ("/edit harm 3", "/edit volatile 0", f"/move lash-out I punch {victim.name}", "1", "4 4"):
        session.send(line)
    for words in ("for free", "Die"):
        session.send(
            str(next(n for n, label in enumerate(session.reply.prompt.options, 1) if words in label))
        )
    play_out(session)
    assert session.world.people[first].status == "dead"
    assert session.world.episode.grade


def test_companions_and_npcs_act_of_their_own_accord_but_not_all_the_time():
    games = [
        Counter(name for reply in play_out(quick("monsterhearts", seed), seed) for name in reply.tallies)
        for seed in range(10)
    ]
    assert all(game["companion-acts"] <= 7 for game in games)
    total = sum(games, Counter())
    assert total["companion-acts"] >= len(games) / 2
    assert any(name.startswith("npc-string") for name in total)


def test_a_campaign_keeps_nothing_on_those_it_has_retired():
    session = quick("monsterhearts", length="campaign")
    play_until(session, lambda reply: session.world.episode.number == 5, most=900)
    kept = set(re.findall(r'"([a-z-]+-\d+)"', session.world.rules.model_dump_json(exclude={"used"})))
    assert kept <= {*session.world.people, *session.world.places}


def test_a_scene_with_no_purpose_gets_a_fight_a_disappearance_or_a_dance():
    drawn = set()
    for seed in range(12):
        session = quick("monsterhearts", seed)
        for person in session.world.people.values():
            person.known = True
        session.world.phase = "wrap"
        session.play(Act(kind="propose", task=improvise.later("", [])), "-")
        drawn |= {source for source in session.world.used if source.startswith("row:stall")}
    assert drawn == {"row:stall-fight", "row:stall-disappearance", "row:stall-dance"}
