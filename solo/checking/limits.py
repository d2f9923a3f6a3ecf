"""How big a scenario may be. Real ones are far smaller, and a huge one would make every turn slow."""

from collections.abc import Iterator

from pydantic import BaseModel

from solo.content.yaml_file import Where

MOST = {"people": 100, "places": 100, "things": 100, "scenes": 200, "clues": 200, "cast": 8, "stages": 12}
MOST_IN_A_LIST = 60
MOST_IN_ALL = 30_000


def excesses(story: BaseModel) -> Iterator[tuple[Where, str]]:
    waiting: list[tuple[Where, object]] = [((), story.model_dump(exclude_defaults=True))]
    for _ in range(MOST_IN_ALL):
        if not waiting:
            return
        where, value = waiting.pop()
        if isinstance(value, dict | list):
            most = MOST.get(str(where[-1]), MOST_IN_A_LIST) if where else MOST_IN_A_LIST
            if len(value) > most:
                yield where, f"This has {len(value):,} entries, and the limit is {most}. Remove some."
            else:
                items = value.items() if isinstance(value, dict) else enumerate(value)
                waiting += [((*where, key), inner) for key, inner in items]
    yield (), f"This scenario has over {MOST_IN_ALL:,} values. Make it smaller."
