"""The world as templates see it."""

from solo.narration.grammar import pronoun_slots
from solo.narration.templates import Slots, template
from solo.world.actions import Cast, Prose
from solo.world.entities import Entity, Person
from solo.world.state import World

# Names that are no one's role.
STANDING_VALUES = ("words", "truth", "menace")
THING_SLOTS = ("name", "look")
PERSON_SLOTS = (
    *THING_SLOTS, *pronoun_slots("they"), "full_name", "role", "want", "fear", "secret", "grudge", "kindness",
    "is_you", "ref", "refs",
)  # fmt: skip


def slots_of(world: World, entity: Entity) -> Slots:
    slots = Slots(name=entity.name, look=entity.look)
    if not isinstance(entity, Person):
        return slots
    is_you = entity.id == world.user_seat
    grudge, kindness = entity.memory(world.lead, fond=False), entity.memory(world.lead, fond=True)
    slots.update(
        pronoun_slots(entity.pronouns),
        full_name=entity.full_name or entity.name,
        role=entity.role,
        want=entity.want,
        fear=entity.fear,
        secret=entity.secret,
        grudge=grudge.text if grudge else "",
        kindness=kindness.text if kindness else "",
        # For lines about anyone, the player included.
        is_you="yes" if is_you else "",
        ref="you" if is_you else entity.name,
        refs="your" if is_you else f"{entity.name}'s",
    )
    slots.update(world.rules.slots(entity.id))
    return slots


def values_for(
    world: World, names: tuple[str, ...], cast: Cast, given: dict[str, object]
) -> dict[str, object]:
    values: dict[str, object] = {
        "words": world.words,
        "truth": world.episode.truth,
        "menace": world.episode.menace,
    }
    for name in names:
        value = given[name] if name in given else world.entity(world.filling(name, cast))
        if value is not None:
            values[name] = slots_of(world, value) if isinstance(value, Entity) else value
    return values


def names_in(*proses: Prose) -> list[str]:
    """The roles and standing values that these texts mention, in any of their wordings."""
    sources = [text for prose in proses for text in ([prose] if isinstance(prose, str) else prose.values())]
    return list(dict.fromkeys(name for source in sources for name in template(source).names))


def roles_in(*proses: Prose) -> list[str]:
    return [name for name in names_in(*proses) if name not in STANDING_VALUES]


def lacks_menace(world: World, *proses: Prose) -> bool:
    """They name the menace, and this is a quiet episode, which has none."""
    return not world.episode.menace and "menace" in names_in(*proses)
