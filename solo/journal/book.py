"""A save as a book: what every format of export is made from."""

from dataclasses import dataclass, field

from solo.journal.people import Character, Tie, characters, secrets_of, ties_between
from solo.storage.entries import Entry
from solo.storage.save_file import SaveFile
from solo.world.events import Event

# The prompts whose answers are part of the story, and the notes that are.
_DEEDS = ("act", "lead")
_TOLD_NOTES = ("player", "oracle", "thread", "truth", "person", "table")
_OPENS_A_CHAPTER = ("scene", "ending")


@dataclass
class Beat:
    """What the player did, and what came of it."""

    deed: str = ""
    events: list[Event] = field(default_factory=list)

    def of_kind(self, *kinds: str) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]


@dataclass
class Chapter:
    heading: Event | None
    scene: int = 0
    # The title of the episode that starts here, if one does.
    episode: str = ""
    beats: list[Beat] = field(default_factory=list)

    @property
    def is_ending(self) -> bool:
        return self.heading is not None and self.heading.fields["style"] == "ending"

    @property
    def title(self) -> str:
        return str(self.heading.fields["title"]) if self.heading else ""

    @property
    def question(self) -> str:
        return str(self.heading.fields.get("question", "")) if self.heading else ""


@dataclass
class Book:
    title: str
    game: str
    author: str
    is_campaign: bool
    chapters: list[Chapter]
    characters: list[Character]
    ties: list[Tie]
    open_threads: list[str]
    # Empty unless they were asked for.
    secrets: list[str]
    words: dict[str, str]


def book_of(save: SaveFile, *, secrets: bool = False) -> Book:
    view = save.now.game.view(save.limits)
    world, chapters = view.world, _chapters(save.journal())
    titles = [chapter.episode for chapter in chapters if chapter.episode]
    words = view.content.words
    return Book(
        title=titles[0] if titles else view.content.game.name,
        game=view.content.game.name,
        author=view.content.game.author,
        is_campaign=len(titles) > 1,
        chapters=chapters,
        characters=characters(view),
        ties=ties_between(view),
        open_threads=world.open_questions(),
        secrets=secrets_of(view) if secrets else [],
        words={key.removeprefix("book-"): text for key, text in words.items() if key.startswith("book-")},
    )


def _chapters(entries: list[Entry]) -> list[Chapter]:
    chapters, episode, deed, scene = [Chapter(None, beats=[Beat()])], "", "", 0
    for entry in entries:
        if entry.topic in _DEEDS:
            deed = _deed_of(entry)
        for event in entry.events:
            style = event.fields.get("style")
            if style == "title":
                episode = event.fields["title"]
            elif style in _OPENS_A_CHAPTER:
                scene += style == "scene"
                chapters.append(Chapter(event, scene, episode, [Beat()]))
                episode = deed = ""
            elif event.kind in ("narration", "roll", "change", "feedback") or style in _TOLD_NOTES:
                # An action that was dropped before its dice has told nothing, and so leaves no trace.
                chapters[-1].beats += [Beat(deed)] if deed else []
                chapters[-1].beats[-1].events.append(event)
                deed = ""
    for chapter in chapters:
        chapter.beats = [beat for beat in chapter.beats if beat.events]
    return [chapter for chapter in chapters if chapter.heading or chapter.beats]


def _deed_of(entry: Entry) -> str:
    """An option's label, without the note on its roll."""
    chosen = entry.recorded["given"]["kind"] == "choose"
    return (
        entry.line.rpartition(" [")[0]
        if chosen and entry.line.endswith("]") and " [" in entry.line
        else entry.line
    )
