import pytest

from tests.playing import asks, events_of, play_until, quick
from tests.stories import choose, mill, roll


def test_nothing_hidden_is_shown(tmp_path):
    session = mill(tmp_path)
    lines = ("/cast", "/cast Odile", "/threads", "/look", "/recap", "/find clapper", "/look clapper", "/why")
    shown = " ".join(session.send(line).text for line in lines)
    for secret in ("Quill", "sold the", "did it", "rope is dry", "Iron."):
        assert secret not in shown


def test_look_finds_features_and_people(tmp_path):
    session = mill(tmp_path)
    assert session.send("/look at the paddle").text == "It is dry."
    assert session.send("/look odlie").text == "Floury."
    assert "wheel" in session.send("/look").text


def test_threads_lists_a_clue_under_its_question(tmp_path):
    session = mill(tmp_path)
    choose(session, "rope")
    assert "Who was it?\n    The rope is dry." in session.send("/threads").text


def test_a_persons_history_has_what_they_remember_and_what_was_told(tmp_path):
    session = mill(tmp_path, dice="manual")
    choose(session, "Plead")
    roll(session, 1)
    history = session.send("/cast odile").text
    assert "Remembers that you asked nicely." in history
    assert "Scene 1: Odile is sweeping." in history


def test_find_reaches_episodes_that_have_left_the_state(tmp_path):
    session = mill(tmp_path, length="campaign")
    session.send("/note the heron knows")
    play_until(session, asks("episode"))
    session.send("1")
    assert "Scene 1: Odile is sweeping." in session.send("/find SWEEP").text
    assert "the heron knows" in session.send("/find heron").text


def test_a_correction_is_recorded_and_options_follow_it(tmp_path):
    session = mill(tmp_path, ("Plead with Odile", '"Plead with {{ miller }}"'))
    reply = session.send("/edit Odile name Maud")
    assert [event.kind for event in reply.events] == ["change"]
    assert any("Plead with Maud" in option for option in reply.prompt.options)
    choose(session, "rope")
    session.send("/edit fact rope = The rope is new.")
    assert "The rope is new." in session.send("/threads").text
    assert events_of([session.send("/edit Maud regard 9")], "error")


@pytest.mark.parametrize("field", ["clock", "Odile regard"])
@pytest.mark.parametrize("number", ["--1", "+-1", "−−1", "-"])
def test_a_mistyped_sign_in_a_correction_is_refused(tmp_path, field, number):
    assert "Give a number from" in mill(tmp_path).send(f"/edit {field} {number}").text


def test_switch_takes_a_companions_seat():
    session = quick("monsterhearts")
    companion = session.world.companions()[0]
    session.send(f"/switch {companion.name}")
    assert session.world.lead == companion.id
    assert companion.name in session.send("/sheet").text


def test_a_roll_of_ones_own_goes_in_the_journal_and_leaves_the_games_dice_alone():
    session = quick("eulab")
    before = session.world.dice.position
    totals = {session.send("/roll d1000").text for _ in range(3)}
    assert (len(totals), session.reply.turn, session.world.dice.position) == (3, 3, before)
    assert events_of([session.send("/roll banana")], "error")
    assert session.send("/table plce").turn == 4


def test_terse_narration_is_shorter_and_plays_the_same():
    def played(narration):
        replies = play_until(quick("eulab", 2, narration=narration), lambda reply: reply.scene == 4)
        words = sum(len(each.text.split()) for each in events_of(replies, "narration"))
        return words, [each.text for each in events_of(replies, "change")]

    (full, changes), (terse, same) = played("full"), played("terse")
    assert terse < 0.85 * full
    assert changes == same
