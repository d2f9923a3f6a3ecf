"""Ties the words of a line to the people, things, places and features that the player knows of."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from solo.intent.aliases import head_nouns, is_slip, public_roles, role_nouns
from solo.intent.lexicon import lexicon_of
from solo.intent.names import name_words
from solo.support.words import FILLER, WORD, stem, telling_stems, words
from solo.turn.context import Turn

Kind = Literal["person", "thing", "place", "feature"]
_DETERMINERS = "the a an that this those these my our your some his her their"
DETERMINERS = frozenset(_DETERMINERS.split())
TITLES = ("mr", "ms", "mx", "mrs", "dr")
_BEFORE_A_NAME = frozenset(("ask", "tell", "to", "with", "at"))


@dataclass(frozen=True)
class Token:
    word: str
    raw: str
    # It has a capital, and not because it starts a sentence.
    titled: bool

    @property
    def bare(self) -> str:
        return self.word.removesuffix("'s")


@dataclass(frozen=True)
class Mention:
    kind: Kind
    # For a feature, its names as written.
    id: str
    start: int
    end: int
    # "Dana's phone" mentions Dana as an owner.
    owner: bool = False


def tokens_of(text: str) -> list[Token]:
    text = text.replace("’", "'")
    shouted = text.isupper()
    return [
        Token(
            found[0].lower(),
            found[0],
            found[0][0].isupper()
            and not shouted
            and bool(re.search(r"[\w,]\s*$", text[: found.start()][-3:])),
        )
        for found in WORD.finditer(text)
    ]


def features_here(turn: Turn) -> dict[str, str]:
    world = turn.world
    place = world.places.get(world.scene.place)
    of_place = place.features if place else {}
    return world.scene.features | {
        names: look for names, look in of_place.items() if names not in world.scene.features
    }


@dataclass
class Grounder:
    turn: Turn
    # Whether a word is ordinary English, and so is no slip for a name.
    is_english: Callable[[str], bool] = lambda _: True

    def __post_init__(self) -> None:
        world = self.turn.world
        # Worked out once: a line is compared with a hundred wordings.
        known = [
            each for each in world.people.values() if each.known or (each.regular and each.name.islower())
        ]
        self._known = [(each, name_words(each), role_nouns(self.turn, each)) for each in known]
        things = [each for each in world.things.values() if each.known or each.at == world.scene.place]
        places = [each for each in world.places.values() if each.known or each.regular]
        self._named = [
            (
                each,
                head_nouns(each.name) | {stem(role) for role in public_roles(self.turn, each)},
                telling_stems(each.name),
            )
            for each in (*things, *places)
        ]

    def mentions(self, tokens: Sequence[Token]) -> list[Mention]:
        """In the order of the line. Of those that overlap, the longest and then the nearest is kept."""
        kept: list[Mention] = []
        found = [*self._people(tokens), *self._described(tokens), *self._objects(tokens)]
        found += self._features(tokens)
        for _, mention in sorted(found, key=lambda each: (each[1].start - each[1].end, each[0])):
            if all(mention.end <= other.start or other.end <= mention.start for other in kept):
                kept.append(mention)
        return sorted(kept, key=lambda each: each.start)

    def masked(self, text: str) -> str:
        """Without its names, which would outweigh its meaning."""
        tokens = tokens_of(text)
        people = [each for each in self.mentions(tokens) if each.kind == "person"]
        said = [token.word for token in tokens]
        for each in reversed(people):
            start = each.start - (each.start > 0 and said[each.start - 1] in (*DETERMINERS, *TITLES))
            said[start : each.end] = ["his" if each.owner else "him"]
        return " ".join(said)

    def _people(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        """Each with a rank: names before roles before slips, and those here before those away."""
        world, lexicon = self.turn.world, lexicon_of(self.turn.content)
        for at, token in enumerate(tokens):
            word = lexicon.shared.synonyms.get(token.bare, token.bare)
            if word in FILLER and not token.titled:
                continue
            before = [each.word for each in tokens[max(0, at - 2) : at]]
            has_article = bool(DETERMINERS & {*before[-1:]})
            is_addressed = bool(_BEFORE_A_NAME & {*before[-1:]})
            # Someone called Chase must not swallow the verb.
            is_verb = lexicon.is_verb(word) and not (token.titled or is_addressed)
            is_odd = token.titled or not self.is_english(word)
            may_slip = (
                len(word) > 2 and not has_article and not lexicon.is_verb(word) and (is_odd or is_addressed)
            )
            for person, names, roles in self._known:
                away = person.id not in world.scene.present
                # "The windlass" is not Matti Windlass.
                if (
                    word in names
                    and not is_verb
                    and (token.titled or not has_article or word in words(person.name))
                ):
                    end = at + 1 + (at + 1 < len(tokens) and tokens[at + 1].bare in names)
                    mention = Mention("person", person.id, at, end, tokens[end - 1].word.endswith("'s"))
                    yield 7 if away and has_article else int(away), mention
                elif stem(word) in roles and DETERMINERS & {*before} and person.id != world.lead:
                    yield 2 + 5 * away, Mention("person", person.id, at, at + 1, token.word.endswith("'s"))
                elif may_slip and any(is_slip(word, name, is_odd=is_odd) for name in names):
                    yield 8 + away, Mention("person", person.id, at, at + 1, token.word.endswith("s"))

    def _described(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        """Such as "the creature" or "that girl", where only one person could be meant."""
        world, lexicon = self.turn.world, lexicon_of(self.turn.content)
        listed = lexicon.shared
        for at, token in enumerate(tokens):
            pronouns = next((key for key, nouns in listed.persons.items() if token.bare in nouns), "")
            if not (at and (pronouns or token.bare in listed.creatures)):
                continue
            before = {each.word for each in tokens[max(0, at - 2) : at]}
            # "A monster" is nobody in particular, and nor is "oh god". "Hit troll" is terse.
            is_terse = lexicon.is_verb(tokens[at - 1].word) or tokens[at - 1].word in _BEFORE_A_NAME
            if before & {"a", "an", "my"} or not (is_terse or before & DETERMINERS):
                continue
            strangers = [each for each, _, _ in self._known if each.id not in world.party]
            fitting = [each for each in strangers if each.pronouns == pronouns or not pronouns]
            fitting = [each for each in fitting if pronouns or each.age == "ageless"]
            here = [each for each in fitting if each.id in world.scene.present]
            if len(meant := here if here or pronouns else fitting) == 1:
                rank = 3 if here and not pronouns else 8
                yield rank, Mention("person", meant[0].id, at, at + 1, token.word.endswith("'s"))

    def _objects(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        world, run = self.turn.world, [stem(token.word) for token in tokens]
        for entity, heads, whole in self._named:
            if (heads | whole).isdisjoint(run):
                continue
            kind: Kind = "thing" if entity.id in world.things else "place"
            near = entity.id == world.scene.place or getattr(entity, "at", "") in (
                *world.scene.present,
                world.scene.place,
            )
            titled = {stem(word.lower()) for word in WORD.findall(entity.name) if word[0].isupper()}
            for at, key in enumerate(run):
                end = at
                while end < len(run) and run[end] in whole | heads:
                    end += 1
                if end > at and (
                    heads & {*run[at:end]} or (key in titled and (end - at > 1 or tokens[at].titled))
                ):
                    yield (3 if kind == "thing" else 5) if near else 6, Mention(kind, entity.id, at, end)

    def _features(self, tokens: Sequence[Token]) -> Iterator[tuple[int, Mention]]:
        run = [stem(token.word) for token in tokens]
        for names in features_here(self.turn):
            for name in names.split(","):
                wanted = [stem(word) for word in words(name) if word not in DETERMINERS]
                for size in {len(wanted), 1} if wanted else ():
                    for at in range(len(run)):
                        if run[at : at + size] == wanted[-size:]:
                            yield 4, Mention("feature", names, at, at + size)
