"""An action's own answers to its roll."""

from solo.world.actions import Due
from solo.world.story import Debt
from tests.stories import choose, mill, roll

PLEA = "failure: She sweeps harder.}"
SEQUELS = """failure: She sweeps harder., after: {
              failure: [{move: lose-time, when: [knows rope], text: She hides the rope., do: [clock +1]},
                        {move: lose-time, when: [not knows rope], text: She sweeps you out., do: [clock +1]}],
              benefit: {move: gain-edge, text: She lends you the broom., do: [edge: a broom]}}}"""
SEEDS = range(12)


def pleaded(folder, face, seed, *first):
    session = mill(folder, (PLEA, SEQUELS), dice="manual", seed=seed)
    for words in (*first, "Plead"):
        choose(session, words)
    return session, roll(session, face).text


def test_an_action_s_own_row_answers_most_of_its_failures(tmp_path):
    told = [pleaded(tmp_path, 6, seed)[1] for seed in SEEDS]
    assert sum("She sweeps harder.\nShe sweeps you out." in each for each in told) > len(told) * 0.7
    assert not any("hides the rope" in each or "broom" in each for each in told)


def test_its_conditions_pick_among_an_action_s_rows(tmp_path):
    told = " ".join(pleaded(tmp_path, 6, seed, "Feel the rope")[1] for seed in SEEDS[:4])
    assert "She hides the rope." in told
    assert "She sweeps you out." not in told


def test_a_redraw_passes_over_an_action_s_own_row(tmp_path):
    games = (pleaded(tmp_path, 6, seed) for seed in SEEDS)
    session = next(session for session, told in games if "She sweeps you out." in told)
    options = session.send("/redraw").prompt.options
    assert len(options) == 3
    assert "She sweeps you out." not in options


def test_an_old_warning_waits_for_the_scene_s_end_while_an_action_has_its_own_answer(tmp_path):
    session = mill(tmp_path, (PLEA, SEQUELS), dice="manual")
    due = Due(title="Odile means to tell", text="{{ miller }} has told.", do=["clock +3"])
    needs = [session.world.roles["miller"]]
    session.world.debts.append(
        Debt(id="old", title="Odile means to tell", due=due, cast={}, needs=needs, made=0)
    )
    choose(session, "Plead")
    assert "Odile has told." not in roll(session, 6).text
    assert "Odile has told." in session.send("/scene").text


def test_whoever_takes_a_dead_roller_s_seat_is_not_told_the_roller_s_row(tmp_path):
    session = mill(tmp_path, (PLEA, f"fail: [kill you], {SEQUELS}"), dice="manual", companions=1)
    choose(session, "Plead")
    replies = [roll(session, 6), session.send("1")]
    assert "You are now playing" in replies[1].text
    assert [each.kind for each in replies[1].events].count("gm-move") == 1
    assert not any("sweeps you out" in each.text for each in replies)


def test_why_rounds_no_chance_to_certain_or_to_impossible(tmp_path):
    said = pleaded(tmp_path, 6, 1)[0].send("/why").text
    assert "could also have been" in said
    assert "100%" not in said
    assert "(0%)" not in said


def test_a_successor_is_not_reminded_of_what_the_lost_lead_did(tmp_path):
    fatal = ("do: [clue rope]", "do: [clue rope, kill you]")
    for seed in SEEDS[:4]:
        session = mill(tmp_path, (PLEA, SEQUELS), fatal, dice="manual", companions=1, seed=seed)
        choose(session, "Feel the rope")
        session.send("1")
        choose(session, "Plead")
        assert "hides the rope" not in roll(session, 6).text
