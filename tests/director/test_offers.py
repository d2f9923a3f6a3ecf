"""What a written scene suggests."""

from tests.stories import choose, mill

BOOTS = "do: [clue boots]}"


def test_a_clue_that_has_been_found_is_not_suggested_again(tmp_path):
    session = mill(tmp_path, (BOOTS, "do: [clue rope]}"))
    assert "Look at the boots" in session.reply.prompt.options
    assert "Look at the boots" not in choose(session, "Feel the rope").prompt.options


def test_a_way_out_comes_early_sooner_than_a_stock_action(tmp_path):
    gone = [(f"{key}: {{label:", f"{key}: {{when: [finale], label:") for key in ("plead", "boots", "ledger")]
    assert mill(tmp_path, *gone).reply.prompt.options == ["Feel the rope", "Bow and go"]


PERSONAL = """  kitchen: {kind: personal, title: Kitchen, lead: Go home, place: mill, text: Home.,
            actions: {fall: {label: Fall, success: You fall., do: [kill you]},
                      sup: {label: Sup, success: Soup.}}}
  attic: {kind: personal, title: Attic, lead: Go up, place: mill, text: Dust.,
          actions: {nap: {label: Nap, success: You nap.}}}
  loft:"""


def test_a_dead_lead_s_personal_affairs_do_not_pass_to_the_next(tmp_path):
    session = mill(tmp_path, ("  loft:", PERSONAL), companions=1)
    assert any("Go up" in label for label in session.send("/scene").prompt.options)
    choose(session, "Go home")
    choose(session, "Fall")
    prompt = session.send("1").prompt
    assert prompt.topic == "lead"
    assert not any("Go up" in label for label in prompt.options)


def test_the_pressure_is_told_before_a_way_out_is_offered_or_taken(tmp_path):
    gone = [(f"{key}: {{label:", f"{key}: {{when: [finale], label:") for key in ("plead", "boots")]
    reply = choose(mill(tmp_path, *gone), "Feel the rope")
    assert "The light is going." in reply.text
    assert "Bow and go" in reply.prompt.options
    assert "The light is going.\nYou bow." in mill(tmp_path).send("bow and go").text


def test_on_a_journey_a_scene_that_nobody_wrote_stays_on_the_road(tmp_path):
    session = mill(tmp_path, ("do: [open loaf]", "do: [flag on-a-journey]"))
    options = session.send("/scene").prompt.options
    session.send(str(len(options)))
    assert (session.world.scene.id, session.world.scene.place) == ("", session.world.roles["mill"])
