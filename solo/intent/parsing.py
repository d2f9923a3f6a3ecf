"""Reads a line for who does what, to whom and about what."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from solo.intent.clauses import Parts, split_clauses, take_apart
from solo.intent.grounding import Grounder, Mention, tokens_of
from solo.intent.lexicon import among, lexicon_of
from solo.intent.line import Line
from solo.intent.phrasing import Clause, Verb, phrase_of, verbs_in
from solo.intent.reader import Reader
from solo.intent.referents import Referents
from solo.support.words import telling_stems
from solo.turn.context import Turn

_ABOUT = ("about", "regarding", "if", "whether", "what", "what's", "why", "where", "who", "how", "when")
YOU = re.compile(r"\b(?:you|your|you're|you've|you'll|u)\b", re.IGNORECASE)
# With a "you" in it, "I'll race you" is said, and not yet done.
_PLEDGE = re.compile(r"(?:i|we)(?:['’]ll| will) ", re.IGNORECASE)
_NO_THANKS = re.compile(r"\bno,? thank(?:s| you)", re.IGNORECASE)
_SAYING = ("talk", "ask", "phone")
_SEEKING = (*_SAYING, "go", "search", "give", "show")
_ONWARD = telling_stems("ok okay right let let's lets go get time now")
_DONE_TOGETHER = ("escape", "reach", "protect", "mend")
# Spoken words outweigh a deed below this rank.
_GESTURE = 3


@dataclass
class Parser:
    turn: Turn
    reader: Reader | None = None
    # What has been said in this scene, the latest first.
    recent: Sequence[str] = ()

    def __post_init__(self) -> None:
        self.world, self.lexicon = self.turn.world, lexicon_of(self.turn.content)
        self.grounder = Grounder(self.turn, self.reader.knows) if self.reader else Grounder(self.turn)
        self.referents = Referents(self.turn, self.recent)

    def deeds_in(self, text: str) -> list[str]:
        """The deeds of a written label, the main one first."""
        verbs = [verb for clause in take_apart(text).done for verb in self._clause(clause, mend=False).verbs]
        return [verb.deed for verb in sorted(verbs, key=lambda verb: -self.lexicon.deeds[verb.deed].rank)]

    def parse(self, text: str) -> Line:
        parts = take_apart(text)
        clauses = [self._clause(each) for each in parts.done]
        if not parts.said and self._is_speech(text, clauses):
            parts, clauses = Parts(text, (), (text,), ()), []
        spoken = [self._clause(each) for said in parts.said for each in split_clauses(said)]
        named = [m.id for each in (*clauses, *spoken) for m in each.mentions if m.kind == "person"]
        line = Line(
            text, parts, people=tuple(each for each in dict.fromkeys(named) if each != self.world.lead)
        )
        own = [each for each in clauses if each.doer() in ("", self.world.lead)]
        found = [(verb, each) for each in own for verb in each.verbs]
        # In "I grab my bag and leave", the bag is by the way.
        found = [(v, each) for v, each in found if v.deed != "take" or not each.is_of_own(v)] or found
        if len(own) < len(clauses) and not (found or spoken):
            return replace(line, actor=next(each.doer() for each in clauses if each not in own))
        idle = Verb(), next(iter(own), Clause())
        # Of two deeds, the first is usually a means to the second.
        verb, main = max(reversed(found), key=lambda each: self._weight(each[0].deed), default=idle)
        self.referents.is_third_person = any(each.doer() for each in own)
        line = self._by_object(self._with_objects(replace(line, deed=verb.deed), main, verb))
        return self._with_listener(self._as_speech(line, spoken), own, spoken)

    def _weight(self, deed: str) -> tuple[int, bool]:
        return self.lexicon.deeds[deed].rank, self.lexicon.deeds[deed].stance == "hostile"

    def _clause(self, text: str, *, mend: bool = True) -> Clause:
        tokens = tokens_of(text)
        mentions = self.grounder.mentions(tokens)
        if mend and self.reader:
            named = {at for each in mentions for at in range(each.start, each.end)}
            for at, token in enumerate(tokens):
                if not (at in named or token.titled or self.lexicon.is_verb(token.word)):
                    tokens[at] = replace(token, word=self.reader.tidy(token.word))
            mentions = self.grounder.mentions(tokens)
        verbs = verbs_in(self.lexicon, tokens, mentions)
        # "I ring the bell" names no ring.
        return Clause(tokens, [each for each in mentions if all(each.start != v.start for v in verbs)], verbs)

    def _is_speech(self, text: str, clauses: list[Clause]) -> bool:
        """Words to someone, typed without their quotation marks."""
        is_called = (
            len(clauses) > 1
            and not clauses[0].verbs
            and any(who in self.world.scene.present for who in clauses[0].called())
        )
        is_called = is_called or (bool(clauses) and clauses[0].questioned() in self.world.scene.present)
        is_reply = any(self.lexicon.opens_with(text, each) for each in ("refusing", "agreeing"))
        is_called = is_called or (is_reply and bool(clauses) and not any(each.verbs for each in clauses))
        if is_called or not clauses or not YOU.search(text):
            return is_called
        if _PLEDGE.match(text):
            return True
        first = clauses[0]
        is_done = any(verb.deed not in ("recall", "idle") for verb in first.verbs)
        is_first = any(YOU.fullmatch(token.word) for token in first.tokens)
        return text.endswith("?") or (not is_done and (is_first or not any(each.verbs for each in clauses)))

    def _with_objects(self, line: Line, main: Clause, verb: Verb) -> Line:
        tokens, deed = main.tokens, self.lexicon.deeds.get(line.deed)
        mentions = [*main.mentions, *self.referents.pronouns(tokens, main.mentions, verb.end)]
        is_about_owner = not deed or deed.social or deed.stance or deed.goal in ("get", "learn")
        mentions = [m for m in mentions if m.id != self.world.lead and (is_about_owner or not m.owner)]
        # "I run for it with Dev" is not done to Dev.
        is_joint = deed and not (deed.social or deed.stance) and deed.goal in _DONE_TOGETHER
        company = [
            m for m in mentions if is_joint and main.is_company(m) and m.id in self.world.scene.present
        ]
        mentions = [m for m in mentions if m not in company]
        mentions.sort(key=lambda each: (each.start < verb.start, each.start))
        first = next((each for each in mentions if verb.end <= each.start <= verb.end + 2), None)
        aimed = first if first and first.kind == "person" else None
        # What is asked or told starts here. Before it comes whoever is asked or told.
        end = len(tokens)
        if deed and (deed.social or line.deed in ("recall", "divine")):
            end = next((at for at in range(verb.end, end) if tokens[at].word in _ABOUT), end)
            end = min(end, aimed.end) if aimed and line.deed in _SAYING else end
        has_object = deed is not None and (not aimed or aimed.owner or deed.social)
        phrase_end = min([end, *(each.start for each in company)])
        phrase = phrase_of(tokens[aimed.end if aimed else verb.end : phrase_end]) if has_object else ""
        found = {
            each.kind: each.id for each in reversed(mentions) if each.start < end or each.kind != "person"
        }
        person = self.world.people.get(found.get("person", ""))
        if person and person.id not in self.world.scene.present and not aimed and line.deed not in _SEEKING:
            # "I burn the note from Yusra" needs no Yusra.
            person = None
        if person and self.referents.is_looming(person):
            phrase, person = person.name, None
        thing = self.world.things.get(found.get("thing", ""))
        # "Her phone" is not the one in your pocket.
        is_anothers = (
            thing and aimed and aimed.owner and thing.at != aimed.id and thing.at in self.world.party
        )
        is_loose = person and aimed and tokens[aimed.start].word == "them" and person.pronouns != "they"
        return replace(
            line,
            person=person.id if person else "",
            assumed=bool(is_loose),
            thing="" if is_anothers else found.get("thing", ""),
            place=found.get("place", ""),
            feature=found.get("feature", ""),
            object="" if among(phrase.rpartition(" ")[2], self.lexicon.shared.surroundings) else phrase,
            subject=" ".join(token.word for token in tokens[end:]),
            about=tuple(each.id for each in mentions if each.start >= end),
            stranger=main.stranger(verb.end, end),
        )

    def _by_object(self, line: Line) -> Line:
        """To kick a door is to break it; to grab someone's key is not to grab them."""
        deed = self.lexicon.deeds.get(line.deed)
        is_object = line.thing or line.feature or among(line.noun, self.lexicon.shared.fixtures)
        if deed and deed.on_things and not line.person and is_object:
            return replace(line, deed=deed.on_things)
        if deed and deed.on_people and line.person and not line.object:
            return replace(line, deed=deed.on_people)
        if line.deed == "go" and not line.person and telling_stems(line.text) <= _ONWARD:
            return replace(line, deed="leave", object="")
        if line.deed == "show" and line.subject and not (line.thing or line.object):
            return replace(line, deed="confess")
        if line.deed == "restrain" and (line.thing or among(line.noun, self.lexicon.shared.portable)):
            return replace(line, deed="take") if line.person else line
        return line

    def _as_speech(self, line: Line, spoken: list[Clause]) -> Line:
        """Words said aloud are the deed that they amount to."""
        is_gesture = not line.deed or self.lexicon.deeds[line.deed].rank < _GESTURE
        signed = self.lexicon.signed(_NO_THANKS.sub("no", line.text))
        if (
            line.deed not in ("talk", "ask")
            and not (is_gesture and spoken)
            and not (signed and not line.deed)
        ):
            return replace(line, deed=signed) if line.deed == "persuade" and signed == "threaten" else line
        said = " ".join(line.parts.said)
        asks = line.deed == "ask" or said.endswith("?") or any(each.questioned() for each in spoken)
        orders = any(v.start == 0 and v.deed not in ("talk", "thank") for each in spoken for v in each.verbs)
        plain = "ask" if asks else "persuade" if orders else "talk"
        about = [
            m.id for each in spoken for m in (*each.mentions, *self._pronouns(each)) if m.id != line.person
        ]
        return replace(
            line,
            deed=signed if signed and not (asks and signed in ("persuade", "confess")) else plain,
            subject=line.subject or said,
            about=line.about or tuple(each for each in about if each != self.world.lead),
            object="" if spoken and is_gesture else line.object,
        )

    def _pronouns(self, clause: Clause) -> list[Mention]:
        return list(self.referents.pronouns(clause.tokens, (), 0))

    def _with_listener(self, line: Line, own: list[Clause], spoken: list[Clause]) -> Line:
        """Someone named in another clause, or called by name; else whoever was last spoken of."""
        deed = self.lexicon.deeds.get(line.deed)
        if line.person or not deed or not (deed.social or line.deed == "attack"):
            return line
        beside = [m.id for each in own for m in each.mentions if not m.owner and m.id not in line.about]
        called = [who for each in spoken for who in each.called() if who in self.world.scene.present]
        if who := next((each for each in (*beside, *called) if each in line.people), ""):
            return replace(line, person=who, about=tuple(each for each in line.about if each != who))
        uncanny = [each.id for each in self.world.others_present() if each.age == "ageless"]
        if line.object == "the thing" and len(uncanny) == 1:
            return replace(line, person=uncanny[0], object="")
        is_for_another = line.object and line.deed not in ("show", "give", "bargain", "confess", "lie")
        if line.stranger or is_for_another or not deed.social or self.lexicon.touches(line.text, "everyone"):
            return line
        listener = self.referents.listener(line.about)
        # Being the only one in earshot does not make a friend the mark.
        is_spared = listener in self.world.party and (deed.stance == "hostile" or line.deed == "bargain")
        return (
            line if is_spared and not YOU.search(line.text) else replace(line, person=listener, assumed=True)
        )
