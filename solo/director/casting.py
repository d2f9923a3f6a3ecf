"""Fills a row's or a moment's roles from the real people, places and things. It changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from zlib import crc32

from solo.narration.slots import roles_in
from solo.turn.context import Turn
from solo.world.actions import Cast, Castable, Prose
from solo.world.clauses import alternatives
from solo.world.conditions import holds
from solo.world.entities import Entity
from solo.world.own import PLATONIC

_KINDS = ("thing", "place")
_MOST_CASTS_COMPARED = 6
# A stranger's row can list many roles, and the ways to fill them multiply.
_MOST_CASTS_TRIED = 300


@dataclass(frozen=True)
class Casting:
    cast: Cast
    # The conditions under `favour` that hold.
    favoured: list[str]


@dataclass
class Caster:
    """Keep one for a single look at the world: it remembers who fits."""

    turn: Turn
    _fitting: dict[tuple[str, ...], list[str]] = field(default_factory=dict)
    _tries: int = 0

    def best(self, entry: Castable, key: str, given: Cast | None = None) -> Casting | None:
        """The cast that the entry favours most, or None if its conditions cannot be met."""
        world, given = self.turn.world, given or {}
        roles = [role for role in entry.cast if role not in given]
        of_cast = [each for each in entry.when if _words(each) & set(roles)]
        if not holds(world, (each for each in entry.when if each not in of_cast), given):
            return None
        self._tries = 0
        shuffle = crc32(f"{world.director.key}:{world.director.position}:{key}".encode())
        casts = (cast for cast in self._casts(entry, roles, given, shuffle) if holds(world, of_cast, cast))
        if "romance" in entry.tags:
            casts = (cast for cast in casts if self._allows_romance(cast))
        castings = [
            Casting(cast, [each for each in entry.favour if holds(world, [each], cast)])
            for cast in islice(casts, _MOST_CASTS_COMPARED if entry.favour else 1)
        ]
        return max(castings, key=lambda each: len(each.favoured), default=None)

    def _casts(self, entry: Castable, roles: list[str], cast: Cast, shuffle: int) -> Iterator[Cast]:
        self._tries += 1
        if not roles:
            yield cast
            return
        fitting = [each for each in self._fit(entry.cast[roles[0]], cast) if each not in cast.values()]
        start = shuffle % len(fitting) if fitting else 0
        # Someone whom the player has met makes a better story than a stranger.
        for chosen in sorted(fitting[start:] + fitting[:start], key=self._is_stranger):
            if self._tries < _MOST_CASTS_TRIED:
                yield from self._casts(entry, roles[1:], {**cast, roles[0]: chosen}, shuffle // 7)

    def _allows_romance(self, cast: Cast) -> bool:
        world = self.turn.world
        involved = [*cast.values(), world.attempt.target if world.attempt else ""]
        return not any(PLATONIC in world.people[who].tags for who in involved if who in world.people)

    def _is_stranger(self, entity_id: str) -> bool:
        entity = self.turn.world.entity(entity_id)
        return entity is None or not entity.known

    def _fit(self, conditions: list[str], cast: Cast) -> list[str]:
        key = (*conditions, *(cast[role] for role in cast if any(role in _words(c) for c in conditions)))
        if key not in self._fitting:
            asked = [each for each in conditions if each not in _KINDS]
            self._fitting[key] = [
                entity.id
                for entity in self._pool(conditions)
                if (entity.known or entity.regular)
                and holds(self.turn.world, asked, {**cast, "_": entity.id}, subject="_")
            ]
        return self._fitting[key]

    def _pool(self, conditions: list[str]) -> list[Entity]:
        world = self.turn.world
        if "thing" in conditions:
            return list(world.things.values())
        if "place" in conditions:
            return [place for place in world.places.values() if place.id != world.scene.place]
        statuses, barred = {"well", *conditions}, {world.lead, *world.episode.reserved}
        return [each for each in world.people.values() if each.id not in barred and each.status in statuses]


def _words(condition: str) -> set[str]:
    return {word for clause in alternatives(condition) for word in clause.words}


def intrudes(turn: Turn, entry: Castable, cast: Cast, *proses: Prose) -> bool:
    """Whether a row or moment, written for any story, would speak for someone whom this one has reserved."""
    world = turn.world
    if not world.episode.reserved:
        return False
    meant = {word for each in entry.when if each.startswith("reserved ") for word in _words(each)}
    roles = {*roles_in(*proses), *entry.cast} - meant
    return any(world.filling(role, cast) in world.episode.reserved for role in roles)
