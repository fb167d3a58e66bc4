"""Reads one fight's sentences under one system."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.cast.discovery import discover
from fightcheck.log.cast.fights import Stretch
from fightcheck.log.cast.naming import enter_line_ups
from fightcheck.log.draft import Draft
from fightcheck.log.rolls.codes import CodeBook
from fightcheck.log.rolls.concealed import note_concealed
from fightcheck.log.statements import StatementReader
from fightcheck.log.tables.reader import TableReader
from fightcheck.log.tables.sheets import take_sheet_table
from fightcheck.log.words.reading import Reading, read
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import mend
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.profile import Profile
from fightcheck.rules.model import System
from fightcheck.thread.model import Post


class FightReader:
    """`announced` are the fighters of the line-up, as against those found by their rolls."""

    def __init__(self, stretch: Stretch, system: System, profile: Profile) -> None:
        self.stretch = stretch
        self._vocabulary = of_systems(system)
        roster = Roster(profile)
        enter_line_ups(stretch, roster, system, profile)
        self.announced = list(roster.fighters)
        self.draft = Draft(system, roster, stretch.sentences[0])
        codes = CodeBook(stretch.sentences, profile.dice_codes)
        self._statements = StatementReader(self.draft, self._vocabulary, codes)
        self.tables = TableReader(self._statements, self._enter)
        self._post: Post | None = None
        self._post_start = 0
        self._headers = {one.sentence for one in stretch.line_ups if not one.by_sheets}
        self._introductions = {slot.sentence for one in stretch.line_ups for slot in one.slots}

    def read(self) -> None:
        readings = self._readings()
        self._statements.rounds.steps_are_rounds = _steps_are_rounds(readings)
        at = 0
        while at < len(readings):
            reading = readings[at]
            self._enter(reading.sentence)
            if reading.sentence in self._headers or reading.sentence.post is None:
                self._statements.read_header(reading)
            elif taken := take_sheet_table(self.draft, readings, at) or self.tables.take(
                readings, at
            ):
                at += taken - 1
            elif reading.sentence in self._introductions:
                self._statements.read_header(reading, goes_on=True)
            else:
                self._statements.read(reading)
            at += 1
        self._statements.end_line()
        self._leave_post()

    def _readings(self) -> list[Reading]:
        """Reads the words with the line-up's names, and once more if they show other fighters."""
        roster, sentences = self.draft.roster, self.stretch.sentences
        readings = [read(sentence, self._vocabulary, roster) for sentence in sentences]
        known = len(roster)
        if not self.announced:
            self._enter_authors(readings)
            if len(roster) > known:
                readings = [read(sentence, self._vocabulary, roster) for sentence in sentences]
                known = len(roster)
        discover(
            [r for r in readings if r.sentence not in self._introductions],
            roster,
            bool(self.announced),
        )
        self._enter_authors(readings)
        if len(roster) > known:
            readings = [read(sentence, self._vocabulary, roster) for sentence in sentences]
        if authors := {s.author for s in sentences if s.author}:
            posting = {name for author in authors if (name := roster.named(author))}
            self.draft.authorless = set(roster.fighters) - posting
            self.draft.guests = posting - set(self.announced or posting)
        return readings

    def _enter_authors(self, readings: Sequence[Reading]) -> None:
        """Any author who may have rolled. Those who did not are dropped once the fight is read."""
        seen: set[str] = set()
        for reading in readings:
            post = reading.sentence.post
            if post is None or not post.author or post.author in seen:
                continue
            is_terse = "NUMBER" in reading.types and reading.unknown <= 1
            if is_terse or reading.has("CODE", "RESULT", "EQUALS", "FACE", "JOIN"):
                seen.add(post.author)
                if self.draft.roster.named(post.author) is None:
                    self.draft.roster.add(mend(post.author), post.span)

    def _enter(self, sentence: Sentence) -> None:
        """Moves to a sentence, and so perhaps to a new line or post."""
        draft = self.draft
        is_new_line = sentence.line is not draft.sentence.line
        if is_new_line:
            self._statements.end_line()
        draft.sentence = sentence
        if sentence.post is not self._post:
            self._leave_post()
            self._enter_post(sentence.post)
        elif is_new_line and sentence.author is None and not draft.in_table:
            draft.turn += not self._statements.rolls.shown
        if is_new_line:
            self._statements.start_line()

    def _enter_post(self, post: Post | None) -> None:
        draft, rolls = self.draft, self._statements.rolls
        self._post, self._post_start = post, len(draft.entries)
        draft.turn += 1
        draft.round = None
        draft.subject = draft.speaker = (
            draft.roster.named(post.author) if post and post.author else None
        )
        if rolls.shown or rolls.roll is None or rolls.roll.fighter != draft.speaker:
            rolls.close()
        rolls.kinds = []

    def _leave_post(self) -> None:
        if self._post and self._post.concealed:
            note_concealed(self.draft, self._post, self._post_start)


def _steps_are_rounds(readings: Sequence[Reading]) -> bool:
    """«1) … 2) …» number rounds, unless they number the fighters or the lines."""
    steps = [at for at, reading in enumerate(readings) if "STEP" in reading.types]
    for start, end in pairwise(steps):
        block = readings[start:end]
        if readings[start].sentence.author or all(
            r.types.isdisjoint(["NUMBER", "CODE"]) for r in block
        ):
            continue
        names = {t.key for reading in block for t in reading.tokens if t.type == "NAME"}
        following = {t.key for t in readings[end].tokens if t.type == "NAME"}
        return len(names) != 1 or names >= following
    return True
