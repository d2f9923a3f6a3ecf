from solo.engine.phases import machine
from solo.support.paths import content_root
from tests.playing import asks, events_of, play_out, play_until
from tests.stories import choose, mill, roll


def test_a_scene_is_pressed_then_settled_then_followed_by_a_choice_of_leads(tmp_path):
    session = mill(tmp_path)
    assert not any("Bow" in option for option in session.reply.prompt.options)
    choose(session, "rope")
    assert "The light is going." in choose(session, "boots").text
    reply = choose(session, "Bow")
    assert "Odile waves you off." in reply.text
    assert "Climb to the loft" in reply.prompt.options
    assert choose(session, "loft").scene == 2


def test_two_clues_make_a_revelation_which_opens_the_good_ending(tmp_path):
    session = mill(tmp_path)
    assert "It was" not in choose(session, "rope").text
    culprit = session.world.people[session.world.roles["culprit"]].name
    assert f"It was {culprit}." in choose(session, "boots").text
    session.send("/finale")
    assert "The bell is still." in choose(session, "Name the ringer").text


def test_without_the_clues_the_answer_is_not_offered(tmp_path):
    session = mill(tmp_path)
    assert session.send("/finale").prompt.options == ["Guess"]
    assert "The bell rings on." in session.send("1").text


def test_the_seed_varies_the_truth(tmp_path):
    assert {mill(tmp_path, seed=seed).world.episode.truth for seed in range(8)} == {"debt", "grief"}


def test_the_epilogue_answers_threads_and_people_by_what_was_done(tmp_path):
    told = {}
    for face in (1, 6):
        session = mill(tmp_path, dice="manual")
        choose(session, "Plead")
        roll(session, face)
        session.send("/finale")
        told[face] = choose(session, "Guess").text
    assert "You do." in told[1]
    assert "The ducks do." in told[6]
    assert "Odile bolts the door." in told[6]


def test_the_clock_gains_on_a_scene_that_is_left_unsettled_and_its_step_is_told(tmp_path):
    session = mill(tmp_path)
    session.send("/edit clock 1")
    reply = session.send("/scene")
    assert session.world.episode.clock == 2
    assert "The bell rings once." in reply.text


def test_the_player_can_propose_a_scene(tmp_path):
    session = mill(tmp_path)
    assert "Sacks." in session.send("/scene climb up to the loft").text
    session.send("/scene a word with Odile")
    assert session.world.roles["miller"] in session.world.scene.present
    assert session.reply.scene == 3


def test_the_player_takes_another_seat_when_the_lead_dies(tmp_path):
    session = mill(tmp_path, ("do: [clue rope]", "do: [clue rope, kill you]"))
    first = session.world.lead
    assert choose(session, "rope").prompt.topic == "seat"
    choose(session, "Someone new")
    play_until(session, asks("act"))
    assert session.world.lead != first
    assert session.world.knows("rope")
    assert not events_of(play_out(session), "error")


def test_a_scene_does_not_carry_on_over_the_lead_s_body(tmp_path):
    fatal = "sneeze: {label: Sneeze, success: Dust flies., do: [kill you]}, nap: {label: Nap"
    session = mill(tmp_path, ("sneeze: {label: Sneeze", fatal), companions=1)
    session.send("/scene climb up to the loft")
    choose(session, "Sneeze")
    assert session.send("1").prompt.topic == "lead"


def test_a_scene_names_whoever_its_passage_leaves_out(tmp_path):
    session = mill(tmp_path, ("text: Sacks.,", "text: Sacks., people: [miller],"), companions=1)
    (friend,) = session.world.companions()
    assert "Also here" not in session.reply.text
    told = session.send("/scene climb up to the loft").text
    assert f"Also here: Odile, the miller. With you: {friend.name}." in told


def test_a_written_action_can_be_rolled_another_way_or_dropped(tmp_path):
    session = mill(tmp_path, dice="manual")
    choose(session, "Plead")
    assert "Weird" in session.send("/move weird").prompt.text
    assert "She softens." in roll(session, 1).text


def test_the_machine_refuses_what_a_phase_does_not_take(tmp_path):
    session = mill(tmp_path)
    choose(session, "Plead")
    assert events_of([session.send("/scene")], "error")
    assert session.reply.phase == "roll"


def test_the_manual_draws_the_machine_as_it_is():
    assert machine().diagram() in (content_root() / "docs" / "architecture.md").read_text(encoding="utf-8")


def test_a_campaigns_next_menace_grows_from_how_the_last_one_ended(tmp_path):
    session = mill(
        tmp_path,
        ("text: The bell rings on.", "text: It rings on., loose_end: It has a twin."),
        length="campaign",
    )
    session.world.episode.scenes = 6
    session.send("/scene")
    choose(session, "Finale")
    choose(session, "Guess")
    reply = choose(session, "next episode")
    assert "Left over from last time: It has a twin." in reply.text
    assert session.world.episode.clock >= 2
    assert "It has a twin. What comes of that?" in play_until(session, asks("episode"))[-1].text
    assert "It has a twin." not in choose(session, "next episode").text


def test_someone_left_with_a_grudge_comes_back_as_a_later_episodes_menace(tmp_path):
    session = mill(
        tmp_path, ("do: [clue rope]", "do: [clue rope, regard miller -3: you spat]"), length="campaign"
    )
    odile = session.world.roles["miller"]
    choose(session, "rope")
    play_until(session, asks("episode"))
    choose(session, "quiet episode")
    play_until(session, asks("episode"))
    assert "Odile" in choose(session, "next episode").text
    assert session.world.roles["villain"] == odile
    assert play_until(session, asks("episode"))[-1].phase == "epilogue"
