"""Reads one fight's sentences under one system."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import prod

from fightcheck.log.cast.discovery import discover
from fightcheck.log.cast.fights import Stretch
from fightcheck.log.cast.naming import enter_line_ups
from fightcheck.log.notes import Notes
from fightcheck.log.record import Mark
from fightcheck.log.rolls.concealed import note_concealed
from fightcheck.log.sentence import SentenceReader
from fightcheck.log.syntax.statement import Statement, statement_of
from fightcheck.log.tables.reader import TableReader
from fightcheck.log.words.lexed import Lexed, lex_sentence
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import mend
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.profile import Profile
from fightcheck.rules.model import System
from fightcheck.thread.model import Post

_COMMAND = 7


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
        self.tables = TableReader(self._reader, self._enter)
        self._bots: set[str] = set()
        self._post: Post | None = None
        self._post_start = 0
        self._headers = {one.sentence for one in stretch.line_ups if not one.by_sheets}
        self._introductions = {slot.sentence for one in stretch.line_ups for slot in one.slots}

    def read(self) -> None:
        passage = self._lexed()
        self.notes.steps_are_rounds = _steps_are_rounds(passage)
        self._reader.machine.adds_bonuses = _adds_bonuses(passage, self.notes.dice_of(None))
        at = 0
        while at < len(passage):
            lexed = passage[at]
            self._enter(lexed.sentence)
            if lexed.sentence in self._headers or lexed.sentence.post is None:
                self._read_header(lexed)
            elif taken := self.tables.take(passage, at):
                at += taken - 1
            elif lexed.sentence in self._introductions:
                self._reader.read(lexed, is_header=True)
            elif not lexed.is_mere_story:
                self._reader.read(lexed)
            at += 1
        self._leave_post()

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

    def _lexed(self) -> list[Lexed]:
        """Reads the words with the line-up's names, and once more if they show other fighters."""
        roster, sentences = self.notes.roster, self.stretch.sentences
        authors = {sentence.author for sentence in sentences if sentence.author}
        for author in sorted(authors):
            if name := roster.named(author):
                roster.learn_whole(author, name)
        passage = [lex_sentence(sentence, self._vocabulary, roster) for sentence in sentences]
        self._bots = _bots(passage)
        known = len(roster)
        if not self.announced:
            self._enter_authors(passage)
            if len(roster) > known:
                passage = [
                    lex_sentence(sentence, self._vocabulary, roster) for sentence in sentences
                ]
                known = len(roster)
        discover(
            [r for r in passage if r.sentence not in self._introductions],
            roster,
            bool(self.announced),
        )
        self._enter_authors(passage)
        if len(roster) > known:
            passage = [lex_sentence(sentence, self._vocabulary, roster) for sentence in sentences]
        if authors:
            posting = {name for author in authors if (name := roster.named(author))}
            self.notes.authorless = set(roster.fighters) - posting
            self.notes.guests = posting - set(self.announced or posting)
        return passage

    def _enter_authors(self, passage: Sequence[Lexed]) -> None:
        """Any author who may have rolled. Those who did not are dropped once the fight is read."""
        seen: set[str] = set(self._bots)
        for lexed in passage:
            post = lexed.sentence.post
            if post is None or not post.author or post.author in seen:
                continue
            is_terse = "NUMBER" in lexed.types and not statement_of(lexed, "totals").is_prose
            if (
                is_terse
                or _is_command(lexed)
                or lexed.has("CODE", "RESULT", "EQUALS", "FACE", "JOIN")
            ):
                seen.add(post.author)
                if self.notes.roster.named(post.author) is None and not self._is_master(
                    post.author
                ):
                    self.notes.roster.add(mend(post.author), post.span)

    def _is_master(self, author: str) -> bool:
        words = words_of(author)
        return any("MASTER" in token.classes for token in lex(tuple(words), self._vocabulary, ()))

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
        notes.by_master = bool(post and post.author and self._is_master(post.author))
        if notes.by_master and not notes.speaker:
            notes.subject = next(iter(notes.authorless)) if len(notes.authorless) == 1 else None
        self._reader.lead.clear()

    def _leave_post(self) -> None:
        self._reader.machine.close()
        if self._post and self._post.concealed:
            note_concealed(self.notes, self._post, self._post_start)


def _is_command(sentence: Lexed) -> bool:
    """«/roll 1d10+2» asks a bot for a roll."""
    return (
        sentence.has("DIE")
        and not sentence.has("NUMBER", "EQUALS")
        and len(sentence.tokens) < _COMMAND
    )


def _bots(sentences: Sequence[Lexed]) -> set[str]:
    """The authors who answer commands and give none. Their rolls are those of whoever asked."""
    asking = {one.sentence.author for one in sentences if _is_command(one)}
    answers = (
        b
        for a, b in pairwise(sentences)
        if _is_command(a) and a.sentence.post is not b.sentence.post
    )
    counts = Counter(answer.sentence.author for answer in answers)
    return {author for author, count in counts.items() if author and count > 1} - asking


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
        if passage[start].sentence.author or all(
            r.types.isdisjoint(["NUMBER", "CODE"]) for r in block
        ):
            continue
        names = {t.key for lexed in block for t in lexed.tokens if t.type == "NAME"}
        following = {t.key for t in passage[end].tokens if t.type == "NAME"}
        return len(names) != 1 or names >= following
    return True
