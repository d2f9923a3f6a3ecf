import pytest

from tests.stories import mill


@pytest.mark.parametrize(
    ("written", "told"),
    [
        ("{{ ferrier.they }} {{ ferrier.are }} late, and run{{ ferrier.s }}.", "They are late, and run."),
        ("{{ miller.they }} {{ miller.are }} late, and run{{ miller.s }}.", "She is late, and runs."),
        ("{{ mill }} creaks. {{ clapper }} falls.", "The mill creaks. The clapper falls."),
        ("“Stop!” {{ miller.they }} says. “{{ mill }} is shut.”", "“Stop!” she says. “The mill is shut.”"),
        ("“Well,” says {{ miller }}, “{{ mill }} is shut.”", "“Well,” says Odile, “the mill is shut.”"),
        ("It is a {{ miller }} problem.", "It is an Odile problem."),
        ("{{ you | does('carry') }} it; {{ miller | does('carry') }} it.", "You carry it; Odile carries it."),
        ("{% if truth == 'debt' or truth == 'grief' %}{{ menace }} tolls.{% endif %}", "The bell tolls."),
    ],
)
def test_pronouns_verbs_articles_and_capitals_agree(tmp_path, written, told):
    session = mill(tmp_path, ("text: Odile is sweeping.", f'text: "{written}"'))
    assert told in [event.text for event in session.reply.events]


def test_the_prose_says_who_someone_is_only_once(tmp_path):
    said = "{{ miller }}, {{ miller.role }},"
    opening = ("text: Odile is sweeping.", f'text: "{said} is sweeping."')
    session = mill(tmp_path, opening, ("success: It is dry.", f'success: "{said} nods."'))
    assert "Odile, the miller, is sweeping." in session.reply.text
    assert "Odile nods." in session.send("1").text
