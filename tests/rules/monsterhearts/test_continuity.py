"""What the rules add agrees with what the story has told."""

from collections import Counter

import pytest

from solo.rules.flow import begin_attempt
from solo.rules.monsterhearts import advantage, data, marks, rhythm, strings
from solo.rules.monsterhearts.declaring import begin_roll
from solo.rules.monsterhearts.ledger import Echo
from solo.turn.people import regard
from solo.world.actions import Action, Attempt
from tests.rules.monsterhearts.table import HIT, MISS, PARTIAL, Table


def told(table):
    return [event.text for event in table.events if event.kind == "narration"]


def wordings(table, key, who):
    turn = table.session.view()
    return {turn.narrator.render(each.text, {"me": who}) for each in turn.content.phrases[key]}


def idle(table, scenes):
    """Lets the others act once a scene, refusing whatever they offer."""
    for _ in range(scenes):
        table.give(table.dana, table.you, 4).new_scene().act(rhythm.others_act.later())
        if table.offers("Refuse"):
            table.pick("Refuse")
    return table


def attempt(table, move, *effects):
    action = Action(label="Try it", roll=move, success="It works.", failure="No.", do=list(effects))
    return table.act(begin_attempt(Attempt(actor=table.you, label="Try it", move=move, action=action)))


@pytest.mark.parametrize(("liking", "is_capped"), [(3, True), (-1, False)])
def test_friends_pin_one_kindly_label_a_session(liking, is_capped):
    table = Table()
    table.world.people[table.dana].regard = liking
    labels = idle(table, 80).tallies.count("npc-string-condition")
    assert labels == 1 if is_capped else labels > 1


def test_a_classmate_keeps_a_string_until_their_homeroom_answer_comes_back():
    table = Table()
    table.rules.echoes.append(Echo(question="owes", pc=table.you, who=table.dana, thread="", asked=99))
    assert not [name for name in idle(table, 30).tallies if name.startswith("npc-string")]


@pytest.mark.parametrize(("move", "dice"), [("hold-steady", HIT), ("hold-steady", PARTIAL), ("gaze", HIT)])
def test_a_move_does_not_cure_what_its_own_action_gave(move, dice):
    table = attempt(Table().send("/edit conditions liar"), move, "condition you: soaked").throw(dice)
    assert table.conditions(table.you) == ["liar", "soaked"]
    assert table.offers("“liar”")
    assert not table.offers("“soaked”")


def test_hold_steady_s_price_allows_for_terror_that_you_have_or_have_just_shed():
    table = Table().send("/edit conditions terrified").roll("hold-steady", PARTIAL)
    assert "stay “terrified”" in table.prompt.text
    attempt(table.pick("Just keep"), "hold-steady", "clear-condition you").throw(PARTIAL)
    assert "“terrified” all over again" in table.prompt.text


def test_armour_says_why_an_injury_does_no_harm():
    table = Table(moves=["waterlogged"]).begin("hurt").begin("hurt")
    assert table.harm(table.you) == 1
    assert sum(text in wordings(table, "mh-harm-shrugged", table.you) for text in told(table)) == 1


def test_a_friend_is_pointed_out_once_before_taking_part():
    table = Table(companions=1).new_scene()
    table.world.people[table.dana].regard = table.world.people[table.beast].regard = 0
    table.world.people[table.friend].regard = 2
    table.send("/edit harm 2").pick("see to your wounds").spend("(Confidence)")
    lines = wordings(table, "mh-pointed-out", table.friend)
    assert told(table)[0] in lines
    assert sum(text in lines for text in told(table)) == 1


def test_a_murky_vision_does_not_point_at_someone_in_front_of_you():
    assert "points to" not in Table().roll("gaze", PARTIAL).pick("Confusing").text
    table = Table().begin("gaze-alone").throw(PARTIAL)
    table.world.scene.present.remove(table.dana)
    assert "The vision points to Dana." in table.pick("Confusing").text


def test_a_question_about_people_passes_over_a_friend_who_only_came_along():
    table = Table(companions=0).new_scene().begin("hold-steady-alone").throw(HIT)
    assert table.offers("what does Dana want")


def test_every_skin_has_four_demands_of_its_own():
    turn = Table().session.view()
    asked = Counter(line for demand in data.demands(turn, "of-you").values() for line in demand.when)
    assert all(asked[f"skin me {skin}"] >= 4 for skin in data.skins(turn))


def test_someone_is_fond_only_if_the_last_thing_they_remember_is_good():
    table = Table()

    def after(by):
        return table.act(regard.later(table.dana, by, "you did it")).session.view().holds(["fond dana"])

    assert [after(by) for by in (2, -1, 1)] == [True, False, True]


def test_an_npc_keeps_a_string_through_the_scene_that_gave_it():
    table = Table()
    for _ in range(10):
        table.new_scene().rules.strings.clear()
        table.act(strings.gain_string.later(table.dana, table.you))
        table.act(advantage.npc_acts.later(table.dana, table.you))
    assert "npc-string-advantage" not in table.tallies


def test_a_string_that_only_cancels_a_disadvantage_is_said_to():
    table = Table()
    table.rules.conditions[table.dana] = ["liar"]
    for _ in range(10):
        table.give(table.dana, table.you).new_scene().act(advantage.npc_acts.later(table.dana, table.you))
    assert table.text.count("only cancels") == table.tallies.count("npc-string-advantage") > 0


def test_harm_that_the_action_dealt_is_not_offered_as_none():
    table = Table().roll("written", HIT).pick("Take a String")
    assert list(table.prompt.options) == ["No", "Spend it: 1 more harm"]


def test_a_forward_against_the_lead_is_against_you():
    table = Table()
    assert "against you" in table.act(marks.forward_against.later(table.friend, table.you, "a promise")).text


def test_a_vision_in_a_written_scene_points_at_no_bystander():
    table = Table()
    table.world.threads["menace"].status = "unopened"
    table.world.people[table.beast].secret = "ate the cat"
    assert [each.subject for each in table.roll("gaze", HIT).sheet.forwards] == [""]


def test_a_written_put_down_gets_no_answer_that_the_scene_did_not_write():
    table = Table()
    table.world.people[table.dana].manner = "blunt"
    table.roll("shut-down", PARTIAL)
    assert table.conditions(table.you)[0] in told(table)[-1].lower()
    assert "Dana" not in told(table)[-1]


def test_a_string_spent_against_a_roll_says_so():
    table = Table()
    table.give(table.you, table.friend).act(begin_roll.later(table.friend, "captivate", table.you, True))
    assert "to take 1 off the roll" in table.send(PARTIAL).pick("a miss").text


def test_a_string_spent_on_harm_says_so():
    tables = [Table(seed=seed) for seed in range(4)]
    for table in tables:
        table.give(table.dana, table.you).roll("mauled", MISS)
    assert [table.harm(table.you) == 2 for table in tables] == [
        "to add 1 harm" in each.text for each in tables
    ]
    assert any("to add 1 harm" in table.text for table in tables)


def test_a_string_spent_on_advantage_buys_more_than_a_later_advantage():
    table = Table()
    for _ in range(20):
        table.give(table.dana, table.you).new_scene().act(advantage.npc_acts.later(table.dana, table.you))
    assert table.text.count("is on guard") == table.tallies.count("npc-string-advantage") > 0


def test_an_npc_does_not_pull_a_string_in_the_scene_that_gave_it():
    table = Table(companions=0)
    for _ in range(30):
        table.give(table.dana, table.you, 3).new_scene().act(strings.gain_string.later(table.dana, table.you))
        table.act(rhythm.others_act.later())
    assert not [name for name in table.tallies if name.startswith("npc-string")]


def test_an_npc_does_not_interrupt_a_scene_written_for_a_lead():
    table = Table(companions=0)
    table.world.scene.kind = "lead"
    assert not [name for name in idle(table, 30).tallies if name.startswith("npc-string")]


def test_a_companions_move_that_learns_your_secret_is_explained():
    table = Table()
    table.rules.sheets[table.friend].moves = ["moth/feelers"]
    table.act(begin_roll.later(table.friend, "captivate", table.you, True)).send(HIT)
    assert "taste their secret" in table.text


def test_the_darkest_selfs_terms_are_not_given_once_the_game_is_over():
    assert "The way out" in attempt(Table(), "gaze", "darkest-self you").throw(HIT).text
    table = Table().send("/finale").pick("Rage").throw(HIT)
    assert "You become your Darkest Self" in table.text
    assert "The way out" not in table.text
