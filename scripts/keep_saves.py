"""Writes the saves that a release must be able to open for ever after. Run it once for each new format.

python scripts/keep_saves.py
"""

import json
import random
from pathlib import Path

from solo.session.session import Session
from solo.storage.format import FORMAT
from solo.support.settings import Settings

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "storage" / "released" / f"format-{FORMAT}"
# Each game's options, and where it stops: in this scene or later, at a prompt with this topic.
GAMES = {
    "die-for-you-mid-choice": ({"system": "die-for-you", "quick": True}, 2, "choice"),
    "die-for-you-real-dice": (
        {"system": "die-for-you", "scenario": "final-reminder", "dice": "manual"},
        1,
        "dice",
    ),
    "monsterhearts-mid-choice": ({"system": "monsterhearts", "quick": True}, 3, "choice"),
    "monsterhearts-set-up": ({"system": "monsterhearts"}, 0, "choice"),
    "eulab-mid-spend": ({"system": "eulab", "quick": True}, 2, "spend"),
    "eulab-campaign": ({"system": "eulab", "quick": True, "length": "campaign"}, 8, "act"),
    "eulab-finished": ({"system": "eulab", "quick": True, "length": "short"}, 3, "end"),
    "practice": ({"system": "monsterhearts", "quick": True, "length": "short", "seat": "gm"}, 2, None),
}


def keep(name: str, options: dict, scene: int, topic: str | None) -> dict:
    chooser = random.Random(1)
    with Session.start(
        **options, seed=1, save=FOLDER / f"{name}.solo", settings=Settings(reader="off")
    ) as game:
        reply = game.send("/note Kept from an earlier release.")
        while reply.turn < 4 or reply.scene < scene or topic not in (None, reply.prompt.topic):
            faces = " ".join(str(chooser.randint(1, 6)) for _ in range(reply.prompt.dice))
            reply = game.send(faces or str(chooser.randint(1, len(reply.prompt.options))))
        told = [
            event.text for entry in game.save.journal() for event in entry.events if event.kind == "narration"
        ]
    return {"turn": reply.turn, "options": reply.prompt.options, "passages": len(told), "last": told[-1:]}


if __name__ == "__main__":
    FOLDER.mkdir(parents=True)
    expected = {name: keep(name, *plan) for name, plan in GAMES.items()}
    (FOLDER / "expected.json").write_text(
        json.dumps(expected, indent=1, ensure_ascii=False) + "\n", encoding="utf-8"
    )
