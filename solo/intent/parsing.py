"""Reads a line for who does what, to whom and about what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from solo.intent.clauses import Parts, take_apart
from solo.intent.grounding import Grounder, Kind, Mention, Token, tokens_of
from solo.intent.lexicon import among, lexicon_of
from solo.intent.phrasing import Verb, phrase_at, verbs_in
from solo.intent.reader import Reader
from solo.intent.referents import Referents
from solo.turn.context import Turn

_ABOUT = frozenset(
    ("about", "regarding", "concerning", "if", "whether", "what", "why", "where", "who", "how", "when")
)
_YOU = re.compile(r"\b(?:you|your|you're|you've|you'll|u)\b", re.IGNORECASE)
_SPOKEN = ("talk", "ask", "")
_ALONG = frozenset(("and", "i"))


@dataclass(frozen=True)
class Line:
    text: str
    parts: Parts
    deed: str = ""
    # Whom it is done to, and what it is done to or with: ids, or a feature's names.
    person: str = ""
    thing: str = ""
    place: str = ""
    feature: str = ""
    # The verb's object in the player's words, where that is no person: "the loose plank".
    object: str = ""
    # What a question or a remark is about, and the ids of whatever that names.
    subject: str = ""
    about: tuple[str, ...] = ()
    # Everyone whom the line names, in whatever part.
    people: tuple[str, ...] = ()
    # No word of the line names `person`: it is whoever was last spoken of.
    assumed: bool = False
    # Someone else whom the line has act, and a name that is nobody's.
    actor: str = ""
    stranger: str = ""


@dataclass(frozen=True)
class _Clause:
    tokens: list[Token]
    mentions: list[Mention]
    verbs: list[Verb]


@dataclass
class Parser:
    turn: Turn
    reader: Reader | None = None
    # What has been said in this scene, the latest first.
    recent: Sequence[str] = ()
    grounder: Grounder = field(init=False)

    def __post_init__(self) -> None:
        self.lexicon = lexicon_of(self.turn.content)
        self.grounder = Grounder(self.turn, self.reader.knows) if self.reader else Grounder(self.turn)
        self.referents = Referents(self.turn, self.grounder, self.recent)

    def deeds_in(self, text: str) -> list[str]:
        """The deeds of a written label, the main one first."""
        verbs = [verb for clause in take_apart(text).done for verb in self._clause(clause, mend=False).verbs]
        return [verb.deed for verb in sorted(verbs, key=lambda verb: -self.lexicon.deeds[verb.deed].rank)]

    def parse(self, text: str) -> Line:
        parts = take_apart(text)
        clauses = [self._clause(each) for each in parts.done]
        own = [each for each in clauses if not self._other_actor(each)]
        spoken = [self._clause(each) for each in parts.said]
        named = [m.id for each in (*clauses, *spoken) for m in each.mentions if m.kind == "person"]
        line = Line(
            text, parts, people=tuple(dict.fromkeys(each for each in named if each != self.turn.world.lead))
        )
        if clauses and not any(each.verbs for each in own) and not spoken and len(own) < len(clauses):
            return replace(line, actor=next(filter(None, map(self._other_actor, clauses))))
        found = [(verb, each) for each in own for verb in each.verbs]
        if found:
            verb, main = max(found, key=lambda each: self.lexicon.deeds[each[0].deed].rank)
        else:
            verb, main = Verb("", 0, 0), own[0] if own else _Clause([], [], [])
        line = self._with_objects(replace(line, deed=verb.deed), main, verb, own)
        return self._with_listener(self._as_speech(line, spoken), own, spoken)

    def _clause(self, text: str, *, mend: bool = True) -> _Clause:
        tokens = tokens_of(text)
        mentions = self.grounder.mentions(tokens)
        if mend and self.reader:
            named = {at for each in mentions for at in range(each.start, each.end)}
            tokens = [
                token if at in named or token.titled else replace(token, word=self._mended(token.word))
                for at, token in enumerate(tokens)
            ]
            mentions = self.grounder.mentions(tokens)
        verbs = verbs_in(self.lexicon, tokens, mentions)
        # "I ring the bell" rings; it does not name a ring.
        mentions = [each for each in mentions if all(each.start != verb.start for verb in verbs)]
        return _Clause(tokens, mentions, verbs)

    def _mended(self, word: str) -> str:
        return word if not self.reader or self.lexicon.is_verb(word) else self.reader.tidy(word)

    def _other_actor(self, clause: _Clause) -> str:
        """Whoever else the clause starts with, followed by a verb: "Dana hands me the key"."""
        first = clause.mentions[0] if clause.mentions else None
        if not first or first.kind != "person" or first.owner or first.id == self.turn.world.lead:
            return ""
        before, after = clause.tokens[: first.start], [each.word for each in clause.tokens[first.end :]]
        if (
            any(each.word not in ("the", "my", "then", "mr", "ms", "mx", "mrs") for each in before)
            or not after
        ):
            return ""
        acts = after[0].endswith(("s", "ed", "ly")) or after[0] in ("will", "should")
        return first.id if acts and after[0] not in _ALONG else ""

    def _with_objects(self, line: Line, main: _Clause, verb: Verb, own: list[_Clause]) -> Line:
        tokens, lead = main.tokens, self.turn.world.lead
        social = bool(line.deed) and self.lexicon.deeds[line.deed].social
        turn_at = next((at for at in range(verb.end, len(tokens)) if tokens[at].word in _ABOUT), len(tokens))
        turn_at = turn_at if social or line.deed == "recall" else len(tokens)
        mentions = [*main.mentions, *self.referents.pronouns(tokens, main.mentions, verb.end)]
        mentions = sorted(
            (each for each in mentions if each.id != lead), key=lambda m: (m.start < verb.start, m.start)
        )
        direct = [each for each in mentions if each.start < turn_at]

        def first(kind: Kind) -> str:
            return next(
                (each.id for each in (direct if kind == "person" else mentions) if each.kind == kind), ""
            )

        following = next((each for each in direct if each.start >= verb.end), None)
        start = (
            following.end
            if following and following.kind == "person" and following.start <= verb.end + 2
            else verb.end
        )
        phrase = phrase_at(tokens[:turn_at], start) if line.deed else ""
        if (
            following
            and following.kind == "person"
            and following.start <= verb.end + 2
            and not following.owner
            and not social
        ):
            phrase = ""
        unknown = [
            t.raw
            for at, t in enumerate(tokens[:turn_at])
            if t.titled
            and at >= verb.end
            and not t.word.startswith("i'")
            and t.word != "i"
            and not any(m.start <= at < m.end for m in mentions)
            and t.word not in ("mr", "ms", "mx", "mrs")
        ]
        line = replace(
            line,
            person=first("person"),
            thing=first("thing"),
            place=first("place"),
            feature=first("feature"),
            object="" if among(phrase.rpartition(" ")[2], self.lexicon.shared.surroundings) else phrase,
            subject=" ".join(token.word for token in tokens[turn_at:]),
            about=tuple(each.id for each in mentions if each.start >= turn_at),
            stranger=unknown[0].removesuffix("'s") if unknown else "",
        )
        deed = self.lexicon.deeds.get(line.deed)
        if (
            deed
            and deed.on_things
            and not line.person
            and (line.thing or line.feature or self._is_fixture(line))
        ):
            return replace(line, deed=deed.on_things)
        return (
            replace(line, deed=deed.on_people)
            if deed and deed.on_people and line.person and not line.object
            else line
        )

    def _is_fixture(self, line: Line) -> bool:
        return among(line.object.rpartition(" ")[2], self.lexicon.shared.fixtures)

    def _as_speech(self, line: Line, spoken: list[_Clause]) -> Line:
        """Words said aloud, with or without their quotation marks, are the deed that they amount to."""
        addressed = bool(spoken) or (
            bool(_YOU.search(line.text)) and not line.text.lower().startswith("you ")
        )
        weak = line.deed in _SPOKEN or (bool(spoken) and self.lexicon.deeds[line.deed].rank < 3)
        if not weak or not (line.deed or addressed or self.lexicon.signed(line.text)):
            return line
        said = " ".join(line.parts.said) or (line.subject if line.deed else line.text)
        asks = line.deed == "ask" or (said or line.text).rstrip().endswith("?")
        signed = self.lexicon.signed(line.text)
        deed = (
            signed
            if signed and not (asks and signed in ("persuade", "confess"))
            else "ask"
            if asks
            else "talk"
        )
        about = [m.id for each in spoken for m in each.mentions if m.id != line.person]
        rest = line.subject or said or line.text
        return replace(
            line,
            deed=deed,
            subject=rest,
            about=line.about or tuple(about),
            object=line.object if line.deed else "",
        )

    def _with_listener(self, line: Line, own: list[_Clause], spoken: list[_Clause]) -> Line:
        """Someone named in another clause, or called by name; else whoever was last spoken of."""
        deed, present = self.lexicon.deeds.get(line.deed), self.turn.world.scene.present
        if (
            line.person
            or not deed
            or not (deed.social or deed.stance in ("hostile", "firm") or line.deed == "sense")
        ):
            return line
        called = [
            m.id
            for each in (*own, *spoken)
            for m in each.mentions
            if m.kind == "person" and m.id in present and m.id in line.people and not m.owner
            and (m.id not in line.about or (each in spoken and (m.start <= 1 or m.end == len(each.tokens))))
        ]  # fmt: skip
        if called:
            return replace(
                line, person=called[0], about=tuple(each for each in line.about if each != called[0])
            )
        has_other = line.stranger or (
            line.object and line.deed not in ("show", "give", "bargain", "confess", "lie")
        )
        if has_other or not deed.social:
            return line
        return replace(line, person=self.referents.listener(line.about), assumed=True)
