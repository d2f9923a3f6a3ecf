"""What the rules put before the player: at the action prompt, and under /spend."""

from solo.narration.templates import literal
from solo.rules.eulab import data, uses
from solo.rules.eulab.ledger import APPROACHES, is_wanderer, ledger_of, sheet_of, wanderers_here
from solo.rules.eulab.plans import skill_boosts
from solo.rules.eulab.recovery import care_options, rest_options
from solo.rules.eulab.skills import IDLE, PRESSING, skill_options
from solo.rules.eulab.tags import claim_tag
from solo.rules.flow import begin_attempt
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.actions import Attempt, Cast
from solo.world.decisions import Option
from solo.world.story import Asset


def _errand(turn: Turn, key: str, cast: Cast, weight: float, snag: Asset | None = None) -> Option:
    """A Test from errands.yaml."""
    action = data.errands(turn)[key]
    label = turn.narrator.render(action.label, cast, snag=snag.text if snag else "")
    if snag:
        outcomes = {"success": action.success, "failure": action.failure}
        told = {key: literal(turn.narrator.render(each, snag=snag.text)) for key, each in outcomes.items()}
        action = action.model_copy(update=told)
    attempt = Attempt(
        actor=turn.world.lead,
        label=label,
        goal=action.goal,
        move=action.roll,
        target=cast.get("mate", ""),
        stake=action.stake,
        tags=list(action.tags),
        action=action.model_copy(update={"label": "errand"}),
        action_id=key,
        cast=cast,
        voluntary=True,
        averts=snag.id if snag else "",
    )
    return Option(
        label=turn.word("offer", label=label, move=data.approach_name(turn, action.roll), prepared=""),
        then=[mark_tried.later(snag.id if snag else attempt.target), begin_attempt(attempt)],
        weight=weight,
        why=turn.word("why-snag" if snag else "why-make-up"),
    )


@task("eu-mark-tried")
def mark_tried(turn: Turn, subject: str) -> None:
    ledger_of(turn.world).this_scene.append(f"tried {subject}")


def _errands(turn: Turn) -> list[Option]:
    """Each can be tried once a scene. They are suggested as it opens, and otherwise wait under /spend."""
    world, ledger = turn.world, ledger_of(turn.world)
    if world.attempt or world.scene.closed or turn.holds(["finale"]):
        return []
    weight = PRESSING if world.scene.beats <= 1 and world.scene.mood != "danger" else IDLE
    options = [
        _errand(turn, "clear-the-air", {"mate": mate}, weight)
        for mate in wanderers_here(world)[1:]
        if sheet_of(world, mate).cross_with == world.lead and f"tried {mate}" not in ledger.this_scene
    ]
    pools, locked = sheet_of(world, world.lead).pools, set(ledger.snags.values())
    tried = world.episode.tried
    way = max(APPROACHES, key=lambda each: (each not in locked, f"snag-{each}" not in tried, pools[each]))
    for snag in world.assets_of("snag"):
        if f"tried {snag.id}" not in ledger.this_scene:
            costly = pools.get(ledger.snags.get(snag.id, ""), 0) > 0
            # In a written scene, an old snag is a distraction.
            urge = PRESSING if snag.scene == world.scene.number else IDLE if world.scene.id else weight
            options.append(_errand(turn, f"snag-{way}", {}, urge if costly else IDLE, snag))
    return options


@task("eu-claim")
def claim(turn: Turn, skill_id: str) -> None:
    turn.attempt.tags.append(claim_tag(skill_id))
    turn.change("skill-claimed", skill=data.skills(turn)[skill_id].name)


def _claims(turn: Turn) -> list[Option]:
    """The player is the last referee of whether a Skill suits what they are doing."""
    who = turn.attempt.actor
    suiting = [boost.key for boost in skill_boosts(turn, who)]
    return [
        Option(label=turn.word("claim-skill", skill=uses.described(turn, who, key)), then=[claim.later(key)])
        for key in uses.ready(turn, who, "boost")
        if key not in suiting
    ]


def everything(turn: Turn) -> list[Option]:
    world = turn.world
    if not is_wanderer(world, world.lead) or not world.scene.number or world.phase == "epilogue":
        return []
    if world.attempt and world.attempt.succeeded is None:
        return [*skill_options(turn), *_claims(turn)] if world.attempt.actor == world.lead else []
    return [*skill_options(turn), *rest_options(turn), *care_options(turn), *_errands(turn)]


def pressing(turn: Turn) -> list[Option]:
    return [option for option in everything(turn) if option.weight >= PRESSING]
