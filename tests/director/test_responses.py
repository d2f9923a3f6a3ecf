import pytest

from solo.director.responses import candidates
from tests.playing import SYSTEMS, asks, events_of, has, play_until, quick, state_of
from tests.stories import choose, mill, roll

WARNING = """    twists:
      - id: broom
        move: owe-a-favour
        weight: 1000
        why: Odile has a broom.
        text: Odile says that she will tell.
        debt:
          title: Odile means to tell
          avert: {label: Talk Odile round, target: miller, success: She lets it go.}
          text: Odile has told.
          do: [clock +3]
    pressure:"""


def warned(tmp_path):
    """A game in which Odile has given her warning."""
    for seed in range(20):
        session = mill(tmp_path, ("    pressure:", WARNING), dice="manual", seed=seed)
        choose(session, "Plead")
        if "Odile says that she will tell." in roll(session, 6).text:
            play_until(session, asks("act"))
            return session
    raise AssertionError("a scene's own twist is much preferred")


def test_a_failure_is_told_and_then_answered_by_a_move_and_a_change(tmp_path):
    session = mill(tmp_path, dice="manual")
    choose(session, "Plead")
    events = [each for each in roll(session, 6).events if each.kind != "note"]
    assert [each.kind for each in events[:5]] == ["roll", "narration", "gm-move", "narration", "change"]
    assert events[1].text == "She sweeps harder."


def test_a_warning_falls_due_before_the_story_ends(tmp_path):
    session = warned(tmp_path)
    assert "Odile means to tell" in session.send("/threads").text
    assert "Odile has told." in session.send("/finale").text
    assert session.world.episode.clock >= 3


def test_a_warning_can_be_averted(tmp_path):
    session = warned(tmp_path)
    assert "Averted: Odile means to tell." in choose(session, "Talk Odile round").text
    assert "Odile has told." not in session.send("/finale").text


def test_a_warning_lapses_if_whoever_gave_it_is_gone(tmp_path):
    session = warned(tmp_path)
    session.world.debts[0].needs = [session.world.roles["miller"]]
    session.send("/edit Odile status dead")
    assert "Overtaken by events" in session.send("/finale").text


def test_why_gives_the_move_its_chance_and_its_reason(tmp_path):
    why = warned(tmp_path).send("/why").text
    assert "Odile has a broom." in why
    assert "%" in why


def test_why_keeps_back_a_reason_that_would_give_the_truth_away(tmp_path):
    secret = WARNING.replace("Odile has a broom.", '"{{ culprit }} is guilty."')
    for seed in range(8):
        session = mill(tmp_path, ("    pressure:", secret), dice="manual", seed=seed)
        choose(session, "Plead")
        moves = events_of([roll(session, 6)], "gm-move")
        assert "guilty" not in moves[0].text + session.send("/why").text


@pytest.mark.parametrize("system", SYSTEMS)
def test_asking_what_fits_changes_nothing(system):
    session = quick(system)
    play_until(session, has("gm-move"))
    view = session.view()
    first = candidates(view, "failure")
    assert first
    assert candidates(view, "failure") == first
    assert view.world.model_dump_json() == state_of(session)


def test_the_gm_is_not_silent_when_every_row_is_muted(tmp_path):
    muted = {row.id: 0 for row in mill(tmp_path).content.responses["failure"]}
    session = mill(tmp_path, dice="manual", weights=muted)
    choose(session, "Plead")
    kinds = [each.kind for each in roll(session, 6).events]
    assert "change" in kinds[kinds.index("gm-move") :]


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_new_game_avoids_recent_menaces(system):
    played = []
    for _ in range(3):
        played.append(quick(system, 1, avoid=played).game.script.id)
    assert len(set(played)) == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_more_wordings_change_nobodys_rolls(system):
    def rolls(wording_position):
        session = quick(system, 6, length="short")
        session.world.wording.position = wording_position
        replies = play_until(session, lambda reply: reply.phase == "epilogue")
        return [each.fields["dice"] for each in events_of(replies, "roll")]

    assert rolls(0) == rolls(500)


def test_a_snag_cancels_preparation_once_and_is_left_behind_after_the_next_scene(tmp_path):
    snags = ("do: [open loaf]", "do: [open loaf, snag: a limp, snag: a cough]")
    ready = ("roll: feels,", "roll: feels, prepared: {clues 0+: you rehearsed},")
    session = mill(tmp_path, snags, ready, dice="manual")
    assert "a snag cancels your preparation: a limp" in choose(session, "Plead").prompt.text
    assert session.send("1").prompt.dice == 1
    assert "is used up: a limp." in session.send("1").text
    session.send("/scene the loft")
    assert "a cough" in session.send("/threads").text
    session.send("/finale")
    assert "a cough" not in session.send("/threads").text
