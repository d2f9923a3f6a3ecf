import pytest

from solo.support.settings import Settings, change_settings
from tests.playing import events_of, play_out, state_of
from tests.stories import choose, mill, roll

WRITTEN = "Odile does not look up. She sweeps the flour towards your boots."
LONGER = ("failure: She sweeps harder.", f'failure: "{WRITTEN}"')
FAIR = "Odile does not look up from the broom. She sweeps a drift of flour right over your boots."


def failure_told(tmp_path, *first, **options):
    session = mill(tmp_path, LONGER, dice="manual", **options)
    for line in first:
        session.send(line)
    choose(session, "Plead")
    return session, events_of([roll(session, 6)], "narration")[0].text


def test_a_fair_retelling_is_shown_and_kept_and_changes_nothing_else(service, tmp_path):
    service.says(f"<think>Let me see.</think>\n{FAIR}")
    voiced, told = failure_told(tmp_path)
    plain, written = failure_told(tmp_path, settings=Settings(reader="off"))
    assert (told, written) == (FAIR, WRITTEN)
    assert FAIR in voiced.send("/find drift").text
    assert state_of(voiced) == state_of(plain)
    assert service.requests[0]["path"] == "/v1/chat/completions"
    assert "Plead with Odile" in service.requests[0]["text"]


@pytest.mark.parametrize(
    "reply",
    [
        f"{FAIR} At last she agrees.",
        "Odile looks up. She sweeps the flour towards your boots.",
        "She does not look up. She sweeps the flour towards your boots.",
        "Odile is busy with something else.",
        f"{FAIR} Behind her, Gandalf coughs.",
        f"{FAIR} Quill waves.",
        f"{FAIR} A tall man watches.",
        f"{FAIR} You decide to give up.",
        f"{FAIR} You feel a pang of guilt.",
        f"{FAIR} The flour is on fire.",
        f"{FAIR} She drops dead.",
        f"{FAIR} The dice were unkind.",
        f"Here is the passage: {FAIR}",
        FAIR[:-12],
    ],
)
def test_an_unfair_retelling_gives_way_to_the_written_one(service, tmp_path, reply):
    service.says(reply)
    assert failure_told(tmp_path, "/lines ban fire")[1] == WRITTEN


@pytest.mark.parametrize(
    "extra", ["You feel the grit settle.", "“Leave, won't you?” she mutters. “You say too much.”"]
)
def test_what_the_character_senses_or_is_told_is_not_acting_for_them(service, tmp_path, extra):
    service.says(f"{FAIR} {extra}")
    assert failure_told(tmp_path)[1] == f"{FAIR} {extra}"


def test_the_model_is_told_no_secret_and_nothing_undone(service, tmp_path):
    session = mill(tmp_path, dice="manual")
    choose(session, "boots")
    session.send("/undo")
    service.requests.clear()
    choose(session, "Plead")
    roll(session, 1)
    sent = " ".join(request["text"] for request in service.requests)
    assert "She softens." in sent
    for hidden in ("did it", "Quill", "sold the clapper", "rope is dry", "boots are wet", "drip"):
        assert hidden not in sent


@pytest.mark.parametrize("trouble", [401, 429, 500, "refused", "timeout", "empty", "null", "cut", "not json"])
def test_a_failure_costs_one_notice_and_never_a_turn(service, tmp_path, capsys, trouble):
    if trouble == "refused":
        service.shutdown()
        service.socket.close()
    elif trouble == "timeout":
        change_settings({"voice_timeout": 0.05})
        service.hangs()
    elif trouble in ("empty", "null", "cut"):
        service.says(
            {"empty": "", "null": None, "cut": FAIR}[trouble], "length" if trouble == "cut" else "stop"
        )
    else:
        service.answer = lambda _: (200 if trouble == "not json" else trouble, "<html>no</html>")
    session, told = failure_told(tmp_path)
    assert told == WRITTEN
    session.send("/finale")
    assert not events_of(play_out(session), "error")
    assert capsys.readouterr().err.count("The language model") == 1


def test_the_key_is_sent_and_is_kept_nowhere(service, solo, tmp_path, monkeypatch):
    monkeypatch.setenv("SOLO_VOICE_KEY", "sesame")
    service.says(f"{FAIR} It says sesame.")
    session, told = failure_told(tmp_path, save=tmp_path / "game")
    session.close()
    assert (service.requests[0]["key"], told) == ("Bearer sesame", WRITTEN)
    assert (
        "sesame"
        not in solo("export", tmp_path / "game", "--json").out + solo("doctor").out + solo("config").out
    )


def test_nothing_is_sent_unless_a_service_is_set_up(service, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", service.url)
    failure_told(tmp_path, settings=Settings(reader="off"))
    assert not service.requests


@pytest.mark.parametrize("label", ["feels", "weird", "real-life"])
def test_the_model_reads_a_line_that_the_reader_is_not_sure_of(service, tmp_path, label):
    session = mill(tmp_path)
    service.says(f"Label: {label}.")
    assert session.reader.rank("zorp the flibber").label == label


def test_the_doctor_tries_the_service_and_says_how_to_mend_it(service, solo):
    service.says("Fine.")
    assert [each["status"] for each in solo("doctor", "--json").objects] == ["off", "ok"]
    service.answer = lambda _: (401, "{}")
    ran = solo("doctor")
    assert ran.status == 1
    assert "SOLO_VOICE_KEY" in ran.out


def test_a_spinner_shows_the_wait_and_a_key_skips_it(service, window):
    service.hangs()
    game = window()
    game.child.send("1\r")
    game.shows("finding the words")
    game.answers(" ", "It is dry")
    assert "finding the words" not in game.text
