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
