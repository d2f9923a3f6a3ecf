import pytest

LABELS = {
    "monsterhearts": "manipulate shut-down hold-steady gaze captivate lash-out run-away none",
    "die-for-you": "feels weird real-life none",
    "eulab": "ardour cunning empathy passion will none",
}
WHICH = ("which", "--system", "monsterhearts")


@pytest.mark.parametrize("game", LABELS)
def test_json_ranks_every_label(solo, game):
    (reading,) = solo("which", "--system", game, "--json", "I open the door").objects
    assert sorted(reading["ranked"]) == sorted(LABELS[game].split())
    assert reading["label"] == reading["ranked"][0]
    assert isinstance(reading["sure"], bool)


def test_a_sure_reading_says_what_to_roll(solo):
    ran = solo(*WHICH, "I", "punch", "him", "in", "the", "jaw")
    assert ran.out.startswith("Lash Out Physically: roll 2d6 + Volatile.")
    assert (ran.status, ran.err) == (0, "")


def test_an_unsure_reading_offers_three(solo):
    first, *rest = solo(*WHICH, "xqzv").out.splitlines()
    assert first.startswith("Not sure")
    assert len(rest) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_line_of_input_gets_one_answer(solo, encoding, ending):
    text = ending.join(["I punch Zoë in the jaw", "", "I flee out the back door", ""])
    readings = solo(*WHICH, "--json", stdin=text.encode(encoding)).objects
    assert [reading["label"] for reading in readings] == ["lash-out", "none", "run-away"]
    assert len(solo(*WHICH, stdin=text.encode(encoding)).out.splitlines()) == 3


def test_an_unknown_game_is_bad_usage(solo):
    ran = solo("which", "--system", "chess", "I castle")
    assert ran.status == 2
    assert "monsterhearts" in ran.err


def test_a_model_folder_that_is_missing_is_named(solo, home):
    (home / "settings.toml").write_text('reader = "no-such-folder"\n', encoding="utf-8")
    ran = solo(*WHICH, "I run")
    assert ran.status == 1
    assert "no-such-folder" in ran.err
