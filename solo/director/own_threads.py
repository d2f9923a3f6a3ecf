"""The epilogue's answer to a thread that the player added."""

import re

from solo.director.own_world import thread_of
from solo.oracle import answers
from solo.support.words import telling_stems, words
from solo.turn.context import Turn
from solo.world.story import Thread

_YES_OR_NO = re.compile(
    r"(?i)(?:is|are|am|was|were|do|does|did|has|have|can|could|will|would|should|wo)(?:n'?t)?\b"
)


def own_answer(turn: Turn, key: str, thread: Thread) -> str:
    """What is already settled comes first. The oracle decides the rest."""
    world, question = turn.world, thread.question
    if who := next((each for each in world.own.menaces if thread_of(each) == key), None):
        villain = turn.person(who)
        return turn.word("own-menace-waits" if villain.status == "well" else "own-menace-gone", who=villain)
    for fact in world.known_facts("answer", "fact"):
        if telling_stems(fact.question or fact.text) == telling_stems(question):
            return fact.text.removeprefix(fact.question).strip() or fact.text
    asks = next(iter(words(question)), "").removesuffix("'s")
    people = [each for each in world.people.values() if each.known and not each.pc]
    if asks == "who" and (people := [each for each in people if each.name not in question]):
        return turn.word("own-thread-who", who=world.director.choice(people))
    if asks == "where":
        places = [each for each in world.places.values() if each.known]
        return turn.word("own-thread-where", place=world.director.choice(places))
    wording = answers.load_wording()
    if _YES_OR_NO.match(question):
        return answers.ask("even", world.director, wording).text
    odds = {"good": "likely", "bad": "unlikely"}.get(world.episode.grade or "", "even")
    return turn.word("own-thread-asked", answer=answers.ask(odds, world.director, wording).text)
