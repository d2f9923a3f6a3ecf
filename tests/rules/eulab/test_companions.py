"""Companions help, object, refuse, and act for themselves."""

import pytest

from solo.rules.eulab import companions, data


@pytest.fixture
def party(table, plain_gm, monkeypatch):
    """The lead and one companion, who does nothing unprompted until `stirs` says so."""

    def make(*skills, stirs="", reason="make-amends"):
        monkeypatch.setattr(
            companions, "_CHANCES", {deed: float(deed == stirs) for deed in companions._CHANCES}
        )
        game = table(companions=1).having()
        game.mate_sheet.skills, game.mate_sheet.reason = dict.fromkeys(skills, 3), reason
        return game

    return make


def test_a_companion_lends_a_skill_once_a_session(party):
    game = party("tinker")
    game.roll(2, 2, 1, tags=["craft"]).pick(f"Let {game.mate.name} help")
    assert (game.result["spent"], game.mate_sheet.skills) == (2, {"tinker": 2})
    assert game.roll(2, 2, 1, tags=["craft"]).result["spent"] == 0


def test_a_companion_who_is_elsewhere_cannot_help(party):
    assert party("tinker").apply("leave friend").roll(2, 2, 1, tags=["craft"]).result["spent"] == 0


def test_a_companion_objects_then_refuses_until_the_air_is_cleared(party):
    game = party("tinker", stirs="objects").roll(2, 6, 1, move="ardour")
    assert game.mate.regard == 0
    assert game.roll(2, 2, 1, tags=["craft"]).result["spent"] == 0
    assert "companion-refuses" in game.tallies
    game.pick("Clear the air").pick("Roll").answer([2, 6, 1])
    assert game.roll(2, 2, 1, tags=["craft"]).offered("help with Tinker")


def test_a_companion_minds_only_what_goes_against_their_want(party):
    assert party(stirs="objects", reason="be-of-use").roll(2, 6, 1, move="ardour").mate.regard == 1


def test_a_companion_admires_what_suits_their_want_once_a_session(party):
    game = party(stirs="approves").roll(2, 6, 1, goal="mend")
    assert game.mate.regard == 2
    assert game.command("start-scene").roll(2, 6, 1, goal="mend").mate.regard == 2


def test_a_companion_cares_for_a_lead_in_a_bad_way_unasked(party):
    game = party("good-listener").apply("mental you: One", "mental you: Two")
    game.roll(2, 1, 1, stake="mental Three")
    assert (game.conditions, game.mate_sheet.skills) == (["Two", "Three"], {"good-listener": 2})


@pytest.mark.parametrize(("held", "left"), [(1, 1), (4, 3)])
def test_a_companion_on_bad_terms_refuses_care_except_at_the_limit(party, held, left):
    game = party("bonesetter").apply("regard friend -2", *(f"physical you: Hurt {n}" for n in range(held)))
    assert len(game.spend("Bonesetter").conditions) == left


@pytest.mark.parametrize("best", ["ardour", "cunning", "empathy", "passion", "will"])
@pytest.mark.parametrize("succeeds", [True, False])
def test_a_companion_takes_a_test_of_their_own_between_scenes(party, best, succeeds):
    game = party(stirs="tests")
    game.mate_sheet.stats = {approach: 3 if approach == best else 1 for approach in game.sheet.stats}
    game.mate_sheet.pools = dict.fromkeys(game.sheet.stats, 0)
    for quirk in game.mate_sheet.quirks.values():
        quirk.played = True
    game.world.scene.kind = "lead"
    assert game.attempt(move="none").prompt.topic == "act", "a written scene is not interrupted"
    game.apply("end-scene").command("close-scene").answer([2, 6 if succeeds else 1, 1])
    assert (game.result["who"], game.result["approach"]) == (game.mate.name, best)
    assert bool(game.world.assets_of("edge")) == succeeds
    assert bool(game.of_kind("gm-move")) == bool(game.mate_sheet.worst_kind()) == (not succeeds)
    assert game.conditions == []


def test_all_that_companions_say_can_be_told(party):
    game = party()
    view, cast = game.game.view(), {"mate": game.mate.id}
    reasons, ventures = data.creation(view).reasons.values(), data.ventures(view).values()
    texts = [each.text for reason in reasons for each in (reason.admires, reason.minds)]
    texts += [text for each in ventures for text in (each.start, each.action.success, each.action.failure)]
    texts += [each.on_the_way for each in ventures]
    assert all(game.mate.name in view.narrator.render(text, cast) or "{{" not in text for text in texts)
