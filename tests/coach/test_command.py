from itertools import cycle, islice

ANSWERS = "".join(f"{number}\n" for number in islice(cycle([1, 2, 1, 3]), 60))


def test_a_practice_speaks_the_json_protocol(solo):
    ran = solo("coach", "--system", "eulab", "--seed", 1, "--json", stdin="1\n/hint\n\n")
    first, answered, hinted, empty = ran.objects
    assert first["prompt"]["options"]
    assert answered["events"][0]["verdict"] in ("good", "wrong", "advice")
    assert hinted["turn"] == answered["turn"] == 1
    assert empty["events"][0]["kind"] == "error"


def test_an_unknown_drill_lists_the_drills(solo):
    ran = solo("coach", "--system", "die-for-you", "--drill", "juggling")
    assert ran.status == 2
    assert "soft-hard, costs" in ran.err
    assert "pools" in solo("coach", "--drill").out


def test_without_a_system_a_drill_finds_its_game(solo):
    assert "Monsterhearts drill" in solo("coach", "--drill", "Strings").out
    assert "--system" in solo("coach").err


def test_progress_and_mistakes_carry_over_to_the_next_practice(solo):
    drill = ("coach", "--system", "monsterhearts", "--drill", "results")
    first = solo(*drill, "--seed", 1, stdin=ANSWERS)
    assert "Not this time" in first.out
    assert "Progress" not in first.out + first.err
    second = solo(*drill, stdin=ANSWERS)
    assert "earlier practice" in second.out
    assert "Progress" in second.out


def test_a_seeded_practice_is_the_same_whatever_came_before(solo):
    drill = ("coach", "--system", "eulab", "--drill", "results", "--seed", 3, "--json")
    first, second = solo(*drill, stdin=ANSWERS), solo(*drill, stdin=ANSWERS)
    assert first.out == second.out
    assert "Progress" in second.err


def test_a_spoilt_record_is_an_empty_one(solo, home):
    (home / "practice").mkdir()
    (home / "practice" / "eulab.json").write_bytes(b"\xff{")
    assert solo("coach", "--system", "eulab", "--drill", "roles", stdin=ANSWERS).status == 0
