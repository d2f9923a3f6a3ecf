"""Places the cast around the lead, for the drawn map of who is tied to whom."""

from dataclasses import dataclass
from math import cos, hypot, pi, sin

from solo.journal.book import Book
from solo.journal.people import Character

MOST_PEOPLE = 14
RADIUS = 175
DOT = 17
MOST_LETTERS = 16
# A line bows to its own side, so that two between one pair stay apart.
_BOW = 0.16


@dataclass(frozen=True)
class Spot:
    who: Character
    x: float
    y: float

    @property
    def label(self) -> str:
        name = self.who.name
        return name if len(name) <= MOST_LETTERS else f"{name[: MOST_LETTERS - 1]}…"

    @property
    def initial(self) -> str:
        return self.who.name.split()[-1][:1].upper()


@dataclass(frozen=True)
class Line:
    path: str
    # `tie`, `warm` or `cold`.
    kind: str
    weight: int
    title: str


def tie_map(book: Book) -> tuple[list[Spot], list[Line]]:
    tied = {each.id for tie in book.ties for each in (tie.one, tie.other)}
    around = [each for each in book.characters if not each.is_lead and (each.id in tied or each.regard)]
    around = sorted(around, key=lambda each: (not each.sheet, -abs(each.regard)))[:MOST_PEOPLE]
    angles = (2 * pi * at / len(around) - pi / 2 for at in range(len(around)))
    spots = {
        who.id: Spot(who, round(RADIUS * cos(a), 1), round(RADIUS * sin(a), 1))
        for who, a in zip(around, angles, strict=True)
    }
    lead = next((Spot(each, 0, 0) for each in book.characters if each.is_lead), None)
    if not lead or not spots:
        return [], []
    lines = [
        Line(
            _path(spot, lead, 0),
            "warm" if spot.who.regard > 0 else "cold",
            abs(spot.who.regard),
            spot.who.standing,
        )
        for spot in spots.values()
        if spot.who.regard
    ]
    spots[lead.who.id] = lead
    drawn = [tie for tie in book.ties if tie.one.id in spots and tie.other.id in spots]
    lines += [Line(_path(spots[tie.one.id], spots[tie.other.id], _BOW), "tie", 1, tie.text) for tie in drawn]
    return list(spots.values()), lines


def _path(start: Spot, end: Spot, bow: float) -> str:
    middle = (
        (start.x + end.x) / 2 - (end.y - start.y) * bow,
        (start.y + end.y) / 2 + (end.x - start.x) * bow,
    )

    def edge(spot: Spot) -> str:
        share = (DOT + 3) / hypot(middle[0] - spot.x, middle[1] - spot.y)
        return f"{spot.x + (middle[0] - spot.x) * share:.1f} {spot.y + (middle[1] - spot.y) * share:.1f}"

    return f"M{edge(start)} Q{middle[0]:.1f} {middle[1]:.1f} {edge(end)}"
