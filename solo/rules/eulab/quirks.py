"""Strong and Weak Points: each played once a session, instead of a Test."""

from solo.rules.eulab import data, uses
from solo.rules.eulab.hurts import at_the_brink
from solo.rules.eulab.ledger import sheet_of
from solo.rules.eulab.outcome import conclude
from solo.turn.context import Turn
from solo.turn.tasks import task
from solo.world.decisions import Option

_OUTCOMES = {"strong": "success-opportunity", "weak": "success-setback"}


def quirk_options(turn: Turn) -> list[Option]:
    who = turn.attempt.actor
    sheet = sheet_of(turn.world, who)
    # The program saves a Quirk for when failing would cost most.
    crucial = turn.world.scene.kind == "finale" or bool(at_the_brink(turn, who))
    options = []
    for side, quirk in sheet.quirks.items():
        regains = side == "weak" and bool(sheet.spent_skills())
        if not quirk.played:
            option = Option(
                label=turn.word(f"{side}-option", name=quirk.name, regains=regains),
                then=[play_quirk.later(side)],
                weight=8 if crucial else 2 if regains else 0.5,
                why=turn.word("why-quirk-crucial" if crucial else "why-quirk"),
            )
            options.append(option)
    return options


@task("eu-quirk")
def play_quirk(turn: Turn, side: str) -> None:
    who = turn.attempt.actor
    sheet, person = sheet_of(turn.world, who), turn.person(who)
    quirk = sheet.quirks[side]
    quirk.played = True
    turn.change(f"{side}-played", who=person, name=quirk.name)
    turn.tally(f"{side}-point")
    if written := data.quirks(turn)[side].get(quirk.id):
        turn.emit("narration", turn.narrator.render(written.text, who=person))
    else:
        turn.say(f"eu-own-{side}", who=person, quirk=quirk.name)
    spent = sheet.spent_skills() if side == "weak" else []
    if len(spent) == 1:
        uses.regain(turn, who, spent[0])
    elif spent:
        options = [
            Option(label=uses.described(turn, who, key), then=[uses.regain.later(who, key)]) for key in spent
        ]
        turn.ask(who, turn.word("ask-regain"), options)
    turn.then(conclude.later(_OUTCOMES[side]))
