import pytest


def three_dice(table, **fields):
    table.sheet().skills = ["charm"]
    return table.attempt(prepared="you rehearsed", tags=["charm"], **fields)


@pytest.mark.parametrize(
    ("faces", "outcome", "drawn"),
    [
        ((3, 4, 6), "failure", ["failure"]),
        ((2, 3, 6), "cost", ["cost"]),
        ((1, 2, 3), "success", []),
        ((1, 2, 2), "benefit", ["benefit"]),
    ],
)
def test_the_chart_counts_dice_strictly_under_the_trait(table, faces, outcome, drawn):
    three_dice(table).pick("Roll").dice(*faces)
    (roll,) = table.of_kind("roll")
    assert (roll.fields["outcome"], roll.fields["trait"], roll.fields["dice"]) == (outcome, 3, list(faces))
    assert table.tables_drawn == drawn


@pytest.mark.parametrize(("feels", "ratings"), [(2, [2, 4, 2]), (3, [3, 3, 3]), (4, [4, 2, 2])])
def test_real_life_is_the_lower_of_feels_and_weird(table, feels, ratings):
    table.sheet().feels = feels
    rolled = [
        table.attempt(move=move).pick("Roll").dice(1).of_kind("roll")[0].fields["trait"]
        for move in ("feels", "weird", "real-life")
    ]
    assert rolled == ratings


def test_the_prompt_shows_each_die_and_the_odds(table):
    text = three_dice(table).prompt.text
    assert all(
        part in text for part in ("3 dice", "you rehearsed", "+1 charm", "30% failure", "44% at a cost")
    )


def test_the_trait_can_be_changed_before_the_dice(table):
    table.sheet().feels = 4
    assert "Weird 2" in table.attempt().pick("Change").pick("The Trait").pick("Weird").prompt.text


@pytest.mark.parametrize(
    ("skills", "monster", "fields", "size"),
    [
        ([], "", {"tags": ["tech"]}, 1),
        (["tech"], "", {"tags": ["fight"], "label": "Hit the computer"}, 1),
        (["tech", "study"], "", {"tags": ["tech", "study"]}, 2),
        (["tech"], "", {"typed": True, "label": "I try hacking the door"}, 2),
        ([], "vampire", {"tags": ["fight"]}, 2),
        (["fight"], "vampire", {"tags": ["fight"]}, 2),
        ([], "werewolf", {"typed": True, "label": "I sniff the air"}, 2),
    ],
)
def test_a_skill_or_power_that_applies_adds_one_die(table, skills, monster, fields, size):
    table.sheet().skills, table.sheet().monster = skills, monster
    assert table.attempt(**fields).pick("Roll").prompt.dice == size


def test_an_edge_prepares_you_once(table):
    table.run("edge", "a spare key").attempt().pick("a spare key").dice(1, 1)
    assert not table.world.assets
    assert not table.attempt().offers("spare key")


def test_an_edge_is_not_offered_to_someone_already_prepared(table):
    assert not table.run("edge", "a spare key").attempt(prepared="you rehearsed").offers("spare key")


def test_any_die_can_be_claimed_or_dropped(table):
    table.attempt().pick("Change the dice").pick("More than one")
    for claim in ("well prepared", "it calls for", "my Want"):
        table.pick(claim)
    assert table.pool_size == 4
    assert table.pick("being prepared").pick("Roll").prompt.dice == 3


def test_a_single_claim_rolls_at_once(table):
    assert table.attempt().pick("Change the dice").pick("well prepared").prompt.dice == 2


@pytest.mark.parametrize(
    ("faces", "drawn"),
    [((1, 2), []), ((6, 1), ["cost", "complication"]), ((6, 6), ["failure", "complication"])],
)
def test_with_the_want_die_any_six_brings_one_complication(table, faces, drawn):
    assert table.attempt(tags=["want"]).pick("Roll").dice(*faces).tables_drawn == drawn


def test_the_want_die_is_optional(table):
    assert table.attempt(tags=["want"]).pick("without the Want").dice(6).tables_drawn == ["failure"]


def test_a_want_is_found_in_a_typed_line_or_its_target(table):
    assert table.attempt("I haggle for the boat", typed=True).pool_size == 2
    assert table.attempt("I open the window", typed=True).pool_size == 1
    table.sheet().want_about = table.npc
    assert table.attempt(target=table.npc).pool_size == 2


def test_a_want_can_change_in_play(table):
    table.spend("what you want now").answer("I want to find my brother")
    assert table.world.you.want == "to find your brother"
    table.spend("what you want now").pick("get even")
    assert "want-revenge" in table.world.you.tags
    assert "want-own" not in table.world.you.tags


def test_helping_needs_their_trust_and_not_yours(table):
    table.sheet().trusts = [table.friend]
    assert table.attempt(tags=["help"], target=table.friend).pool_size == 1
    table.sheet(table.friend).trusts = [table.you]
    assert table.attempt(tags=["help"], target=table.friend).pool_size == 2
    name = table.world.people[table.friend].name
    assert table.attempt(f"I rescue {name}", typed=True).pool_size == 2
    assert table.attempt(tags=["help"], target=table.npc).pool_size == 1


def test_without_companions_no_rule_between_pcs_is_offered(seated):
    table = seated(companions=0).attempt()
    assert table.labels == ["Roll", "Change the dice or the Trait"]
