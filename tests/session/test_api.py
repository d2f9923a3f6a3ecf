import re

import pytest

import solo
from solo.support.paths import content_root
from tests.stories import mill_file


def test_the_manuals_example_plays_a_game(capsys):
    page = (content_root() / "docs" / "python-api.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "Epilogue" in capsys.readouterr().out


def test_a_scenario_and_a_save_can_be_named_as_on_the_command_line(tmp_path):
    with solo.Session.start("die-for-you", scenario=mill_file(tmp_path), save="mine", quick=True) as game:
        reply = game.send("1")
    with solo.Session.resume("mine") as game:
        assert game.reply.prompt == reply.prompt


@pytest.mark.parametrize("options", [{"system": "chess"}, {"system": "eulab", "length": "epic"}])
def test_a_wrong_option_is_an_error_that_names_it(options):
    with pytest.raises(solo.SoloError, match=r"chess|length"):
        solo.Session.start(**options)
