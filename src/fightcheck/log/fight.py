"""Reads one fight's sentences under one system."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from fightcheck.log.cast.authors import bots_of, enter_authors, is_master
from fightcheck.log.cast.discovery import discover
from fightcheck.log.cast.fights import Stretch
from fightcheck.log.cast.naming import enter_line_ups
from fightcheck.log.notes import Notes
from fightcheck.log.record import Mark
from fightcheck.log.rolls.concealed import note_concealed
from fightcheck.log.sentence import SentenceReader
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.tables.reader import TableReader
from fightcheck.log.words.lexed import Lexed, lex_sentence
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.sentences import Sentence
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
        self.notes = Notes(system, roster, stretch.sentences[0], Statement((), "opening"))
        self._reader = SentenceReader(self.notes, profile.dice_codes)
        self.uneven: Sentence | None = None
        """Where a table's numbers do not divide among its fighters."""
        self._authors = {author for one in stretch.sentences if (author := one.author)}
        self._masters = {one for one in self._authors if is_master(one, self._vocabulary)}
        self._bots: set[str] = set()
        self._post: Post | None = None
        self._post_start = 0
        self._headers = {one.sentence for one in stretch.line_ups if not one.by_sheets}
        self._introductions = {slot.sentence for one in stretch.line_ups for slot in one.slots}

    def read(self, passage: Sequence[Lexed]) -> None:
        """Goes through what `lex` gave."""
        self.notes.steps_are_rounds = _steps_are_rounds(passage)
        self._reader.machine.adds_bonuses = _adds_bonuses(passage, self.notes.dice_of(None))
        tables, at = TableReader(self._reader, self._enter), 0
        while at < len(passage):
            lexed = passage[at]
            self._enter(lexed.sentence)
            if lexed.sentence in self._headers or lexed.sentence.post is None:
                self._read_header(lexed)
            elif taken := tables.take(passage, at):
                at += taken - 1
            elif lexed.sentence in self._introductions:
                self._reader.read(lexed, is_header=True)
            elif not lexed.is_mere_story:
                self._reader.read(lexed)
            at += 1
        self._leave_post()
        self.uneven = tables.uneven

    def _read_header(self, header: Lexed) -> None:
        notes = self.notes
        notes.subject = notes.speaker if header.has("SELF") else None
        self._reader.read(header, is_header=True)
        if header.sentence in self._headers:
            notes.ledger.marks += self._line_up_marks(header.sentence)
        notes.subject = notes.speaker

    def _line_up_marks(self, sentence: Sentence) -> list[Mark]:
        slots = (
            slot for one in self.stretch.line_ups for slot in one.slots if slot.sentence is sentence
        )
        return [Mark(sentence.span(s.words[0], s.words[-1]), "line-up", "line_up") for s in slots]

    def lex(self) -> list[Lexed]:
        """The sentences with the line-up's names, or with all that they show to be fighters'."""
        roster, authors = self.notes.roster, self._authors
        for author in sorted(authors):
            if name := roster.named(author):
                roster.learn_whole(author, name)
        passage = self._with_names()
        self._bots = bots_of(passage) if authors else set()
        if not self.announced:
            enter_authors(passage, roster, self._bots | self._masters)
            passage = self._with_names() if roster else passage
        known = len(roster)
        rest = [lexed for lexed in passage if lexed.sentence not in self._introductions]
        discover(rest, roster, bool(self.announced))
        enter_authors(passage, roster, self._bots | self._masters)
        if authors:
            posting = {name for author in authors if (name := roster.named(author))}
            self.notes.authorless = set(roster.fighters) - posting
            self.notes.guests = posting - set(self.announced or posting)
        return self._with_names() if len(roster) > known else passage

    def _with_names(self) -> list[Lexed]:
        roster = self.notes.roster
        return [lex_sentence(one, self._vocabulary, roster) for one in self.stretch.sentences]

    def _enter(self, sentence: Sentence) -> None:
        """Moves to a sentence, and so perhaps to a new line or post."""
        notes = self.notes
        is_new_line = sentence.line is not notes.sentence.line
        notes.sentence = sentence
        if sentence.post is not self._post:
            self._leave_post()
            self._enter_post(sentence.post)
        elif is_new_line and sentence.author is None and not notes.in_table:
            notes.turn += not self._reader.machine.announced
        if is_new_line:
            self._reader.lead.has_subject = sentence.author is not None and not notes.is_guest

    def _enter_post(self, post: Post | None) -> None:
        notes = self.notes
        self._post, self._post_start = post, len(notes.entries)
        notes.turn += 1
        if post and post.author in self._bots:
            return
        notes.round = None
        author = notes.roster.named(post.author) if post and post.author else None
        notes.subject = notes.speaker = notes.poster = author
        notes.described = None
        notes.by_master = post is not None and post.author in self._masters
        if notes.by_master and not notes.speaker:
            notes.subject = next(iter(notes.authorless)) if len(notes.authorless) == 1 else None
        self._reader.lead.clear()

    def _leave_post(self) -> None:
        self._reader.machine.close()
        if self._post and self._post.concealed:
            note_concealed(self.notes, self._post, self._post_start)


def _adds_bonuses(passage: Sequence[Lexed], dice: tuple[int, int]) -> bool:
    """Whether the forum's button ever shows a bonus, or a number that is more than the dice."""
    shown = (token for lexed in passage if "RESULT" in lexed.types for token in lexed.tokens)
    is_sum = dice[0] > 1
    return any(
        not (is_sum and t.depth) if t.type == "SIGNED" else t.value > prod(dice) for t in shown
    )


def _steps_are_rounds(passage: Sequence[Lexed]) -> bool:
    """«1) … 2) …» number rounds, unless they number the fighters or the lines."""
    steps = [at for at, lexed in enumerate(passage) if "STEP" in lexed.types]
    for start, end in pairwise(steps):
        block = passage[start:end]
        if passage[start].sentence.author or not any(one.has("NUMBER", "CODE") for one in block):
            continue
        names = {t.key for lexed in block for t in lexed.tokens if t.type == "NAME"}
        following = {t.key for t in passage[end].tokens if t.type == "NAME"}
        return len(names) != 1 or names >= following
    return True
