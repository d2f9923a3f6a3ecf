from collections import Counter

from solo.engine.inputs import Act
from solo.rules.die_for_you.data import dramas
from solo.world.decisions import Task


def moved_to(table, impulse, aside):
    return table.give(Act(task=Task(name="dfy-companion-acts", args=[table.friend, impulse, aside])))


def test_a_companion_whom_you_trust_gets_the_helping_die(table):
    assert moved_to(table, "rescue", "pep-talk").prompt.dice == 1
    table.dice(1)
    table.sheet().trusts = [table.friend]
    moved_to(table, "rescue", "pep-talk").dice(1, 1)
    assert "pep talk" in table.world.assets_of("edge")[0].text
    assert table.offers("Applaud")


def test_the_gm_answers_a_companions_failure(table):
    assert moved_to(table, "rescue", "pep-talk").dice(5).tables_drawn == ["companion-failure"]


def test_helping_with_an_errand_brings_their_want_nearer(table):
    table.sheet(table.friend).trusts = [table.you]
    moved_to(table, "errand", "the-list").pick("Help").pick("Roll").dice(1, 1)
    assert table.sheet(table.friend).want_steps == 1
    assert "said it out loud" in table.world.threads[f"want-of-{table.friend}"].answer


def test_a_refused_companion_may_use_your_trust_only_if_they_have_it(seated):
    used = Counter()
    for seed in range(8):
        for trusted in (True, False):
            table = seated(seed=seed, dice="auto")
            table.sheet().trusts = [table.friend] * trusted
            moved_to(table, "errand", "the-list").pick("Not now")
            if "using-trust-by-companion" in table.tallies:
                used[trusted] += 1
                assert table.end_scene().prompt.topic == "trust"
                assert table.pick("stop trusting").sheet().trusts == []
    assert used[True] > 0 == used[False]


def test_a_quarrel_can_be_conceded_without_dice(table):
    moved_to(table, "quarrel", "who-decided").pick("Give way")
    assert not table.of_kind("roll")
    assert table.world.assets_of("snag")


def test_companions_help_more_readily_the_more_they_like_you(seated):
    agreed = Counter()
    for seed in range(10):
        for feeling in (-1, 3):
            table = seated(seed=seed, companions=1)
            table.world.people[table.friend].regard = feeling
            table.attempt().pick("to help")
            agreed[feeling] += table.prompt.dice == 2
            assert table.prompt.dice or not table.offers("to help")
    assert agreed[3] > agreed[-1] + 2


def test_a_companion_whose_want_is_won_finds_another(table):
    for _ in range(3):
        table.run("nearer", table.friend)
    table.end_scene()
    assert table.sheet(table.friend).want_kind != "own"
    assert table.sheet(table.friend).want_steps == 0


def test_every_drama_can_be_told_and_applied(table):
    _, turn = table.look()
    written = dramas(turn)
    cast = {"pc": table.friend, "about": table.npc}
    for group in (
        written.rescues,
        written.errands,
        written.quarrels,
        written.confrontations,
        written.returns,
    ):
        for aside in group.values():
            action = aside.action
            turn.holds(aside.when, cast)
            assert all(
                turn.narrator.render(text, cast) for text in (action.label, action.success, action.failure)
            )
            assert "{" not in turn.narrator.render(aside.opening, cast)
            assert len(turn.resolve([*action.do, *action.fail], cast)) == len(action.do) + len(action.fail)
    for price in written.prices:
        roles = {"namer": table.friend, "payer": table.you}
        assert turn.narrator.render(price.text, roles)
        assert len(turn.resolve(price.do, roles)) == len(price.do)
