from solo.content.scenarios import locate, read_scenario
from tests.playing import quick
from tests.stories import choose, mill


def test_creation_introduces_a_written_regular_by_the_written_role():
    introduced = 0
    for name in ("light-as-a-feather", "get-well-soon"):
        scenario = read_scenario(locate(name))
        for seed in range(4):
            events = quick("monsterhearts", seed, scenario=scenario).reply.events
            told = " ".join(event.text for event in events)
            for person in scenario.people.values():
                if f"? {person.name}, " in told:
                    introduced += 1
                    assert f"? {person.name}, {person.role}" in told
    assert introduced


def test_a_word_that_only_looks_like_a_name_introduces_nobody(tmp_path):
    haven = ("name: Quill", "name: Haven")
    for words, is_named in (("Haven't you a haven?", False), ("Haven's boat is here.", True)):
        told = mill(tmp_path, haven, ("Odile is sweeping.", words)).reply.text
        assert ("Haven is the ferrier." in told) == is_named


def test_a_revelation_is_worded_by_what_is_known_when_it_comes(tmp_path):
    session = mill(
        tmp_path, ('text: "It was {{ culprit }}."', "text: {knows boots: By the boots., else: Somehow.}")
    )
    choose(session, "Feel the rope")
    assert "By the boots." in choose(session, "Look at the boots").text


def test_a_sweeping_ending_leaves_no_ordinary_epilogue_to_a_bystander(tmp_path):
    innocent = ("cast: {culprit: miller}", "cast: {culprit: ferrier}")
    for sweeps in (False, True):
        session = mill(tmp_path, innocent, ("grade: bad,", f"grade: bad, sweeps: {sweeps},"))
        session.send("/finale")
        assert ("Odile bolts the door." in session.reply.text + session.send("1").text) != sweeps
