import pytest

from tests.playing import SYSTEMS

PLAY = ("play", "--system", "monsterhearts", "--quick", "--seed", "2")


def test_json_has_one_object_at_the_start_and_one_for_each_line(solo):
    ran = solo(*PLAY, "--json", stdin=b"1\r\n\n\x80\x01\n" + b"x" * 1_000_000 + b"\n/sheet\n/quit\n1\n")
    assert ran.status == 0
    assert [each["turn"] for each in ran.objects] == [0, 1, 1, 1, 1, 1, 1]
    assert set(ran.objects[0]) == {"turn", "scene", "phase", "over", "events", "prompt"}
    assert ran.objects[-1]["prompt"] == ran.objects[1]["prompt"]


def test_the_program_exits_once_the_game_is_over(solo):
    replies = solo(*PLAY, "--json", "--length", "short", stdin="1\n" * 300).objects
    assert [each["over"] for each in replies].count(True) == 1
    assert replies[-1]["prompt"] is None


def test_the_menu_starts_a_game_in_two_inputs_and_then_offers_to_continue_it(solo):
    assert "What do you do?" in solo(stdin="1\nmonsterhearts\n").out
    assert "What do you do?" in solo(stdin="nonsense\ncontinue\n").out


@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["play"], 2),
        (["play", "--system", "chess"], 2),
        (["play", "--system", "eulab", "--variant", "brutal"], 2),
        (["play", "--system", "eulab", "--save", ""], 2),
        (["play", "no-such-story"], 1),
        (["resume"], 1),
        (["resume", "nothing"], 1),
        (["frobnicate"], 2),
    ],
)
def test_a_mistake_gets_its_status_and_a_reason(solo, words, status):
    ran = solo(*words)
    assert (ran.status, ran.out) == (status, "")
    assert ran.err


@pytest.mark.parametrize("system", SYSTEMS)
def test_odds_are_drawn(solo, system):
    assert "█" in solo("odds", "--system", system).out


def test_a_setting_can_be_changed_and_a_wrong_one_cannot(solo, home):
    (home / "settings.toml").write_text('# mine\nreader = "off"\n', encoding="utf-8")
    assert solo("config", "narration", "terse").status == 0
    assert solo("config", "narration", "florid").status == 2
    assert solo("config", "--json").objects[0]["settings"]["narration"] == "terse"
    assert "# mine" in (home / "settings.toml").read_text(encoding="utf-8")
