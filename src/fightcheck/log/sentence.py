"""Parses a sentence, and hands each of its phrases to what that phrase means."""

from collections.abc import Callable
from dataclasses import replace

from fightcheck.dice import Scheme
from fightcheck.log import rounds
from fightcheck.log.cast import sheets, speakers
from fightcheck.log.cast.terms import note_term
from fightcheck.log.claims import declarations, hurts, presence, results, scores
from fightcheck.log.ledger import joins_name_to_result
from fightcheck.log.notes import Notes
from fightcheck.log.rolls import typed
from fightcheck.log.rolls.bonuses import read_bonus
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.machine import MachineReader
from fightcheck.log.rolls.modifiers import note_stated_modifier
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import ASIDES, Statement, statement_of
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.scanner import Token, holds_total, words_of
from fightcheck.log.words.vocabulary import of_systems

_ROLLS: dict[str, Callable[[Notes, Lead, Phrase], None]] = {
    "roll": typed.read_roll,
    "sequel": typed.read_sequel,
    "listed": typed.read_list,
}
_CLAIMS: dict[str, Callable[[Notes, Phrase], None]] = {
    **dict.fromkeys(["won", "won_tersely", "ahead"], results.won),
    **dict.fromkeys(["out", "fallen"], results.out),
    **dict.fromkeys(["hurt", "hurt_tersely"], hurts.hurt),
    **dict.fromkeys(["score", "bare_score"], scores.score),
    "may_win": results.may_win,
    "not_won": results.not_won,
    "tie": results.tie,
    "result": results.result,
    "forfeit": results.forfeit,
    "level": scores.level,
    "leading": scores.leading,
    "shutout": scores.shutout,
    "unhurt": hurts.unhurt,
    "blow": hurts.blow,
}
_DEEDS: dict[str, Callable[[Notes, Phrase], None]] = {
    "declaration": declarations.declaration,
    "joining": presence.presence,
    "leaving": presence.presence,
}
_OF_FIGHTERS: dict[str, Callable[[Notes, Phrase], None]] = {
    "allies": presence.allies,
    "by_trait": sheets.note_by_trait,
    "narrator": speakers.note_narrator,
}
_OF_ROLLS = (*ROLLS, "lead", "button", "item")
_BEFORE_ROLLS = ("blow", "fallen", "declaration", "ahead")
"""The subject of one of these makes the roll that follows it: «Коготь уворачивается (8+4=12)»."""


class SentenceReader:
    def __init__(self, notes: Notes, scheme: Scheme | None) -> None:
        self.notes, self.lead = notes, Lead(notes)
        self.machine = MachineReader(notes, self.lead, scheme)

    def read(self, lexed: Lexed, is_header: bool = False) -> None:
        """A header gives sheets, terms and claims, but no roll and no declaration."""
        if not lexed.words:
            return
        notes, sentence = self.notes, self.notes.sentence
        statement = notes.statement = self._parsed(lexed, is_header)
        has_roll = bool(statement.plain_rolls)
        is_told = statement.is_prose or not (statement.is_covered or sentence.stands_apart)
        notes.is_story = is_told and not (notes.in_table or is_header)
        notes.dated, notes.spoken_of, self.lead.is_retold = notes.round, [], False
        if "CORRECTS" in statement.classes:
            notes.slip = sentence.line
        if sentence.maybe_quoted:
            if statement.of(*ROLLS) and (has_roll or not is_told):
                notes.doubt("maybe-quoted")
            return
        if sentence.post and not notes.in_table and (has_roll or not notes.is_story):
            notes.ledger.charge(sentence, statement)
        rest = statement.phrases if self.machine.announced else self._read_opening(is_header)
        for phrase in rounds.with_label_first(rest):
            (self._read_in_header if is_header else self._read_phrase)(phrase)
        if self.machine.announced:
            self.machine.purpose(statement)
        self._close(statement)

    def _parsed(self, lexed: Lexed, is_header: bool) -> Statement:
        """Before a fighter has rolled, numbers that make no whole roll are likely his sheet."""
        notes = self.notes
        if is_header:
            return statement_of(lexed, "opening")
        is_summed = notes.writes_sums and not notes.in_table
        statement = statement_of(lexed, "sums" if is_summed else "totals")
        if self.machine.announced or not _may_be_sheet(notes, lexed, statement):
            return statement
        return statement_of(lexed, "opening")

    def _read_opening(self, is_header: bool) -> list[Phrase]:
        """Notes who speaks and what is said of sheets, and gives the phrases that are left."""
        notes, statement = self.notes, self.notes.statement
        speakers.note_speaker(notes, self.lead)
        self.lead.note_heading()
        if "item" not in statement.rules:
            return statement.phrases
        rolled = min((p.first for p in statement.plain_rolls if p.rule == "roll"), default=None)
        items = statement.of("item")
        items = [i for i in items if rolled is None or i.first < rolled or not i.has("ADDEND")]
        if items:
            sheets.note_items(notes, items, is_header)
        return [phrase for phrase in statement.phrases if phrase not in items]

    def _read_in_header(self, phrase: Phrase) -> None:
        if phrase.rule == "term":
            note_term(self.notes, phrase, in_header=True)
        elif phrase.rule in (*ASIDES, *_CLAIMS, *_OF_FIGHTERS, "mark", "modifier"):
            self._read_phrase(phrase)

    def _read_phrase(self, phrase: Phrase) -> None:
        notes, rule = self.notes, phrase.rule
        if phrase.has(*rounds.NUMBERING):
            self._read_number(phrase)
        if rule in ASIDES:
            notes.ignore(phrase, rule)
        elif rule in _OF_ROLLS:
            self._read_roll(phrase)
        elif self.machine.announced and rule not in ("declaration", "mark", "speaker"):
            self.machine.reason(phrase)
        elif rule == "term":
            note_term(notes, phrase, in_header=False)
        elif rule == "modifier" and not note_stated_modifier(notes, phrase):
            read_bonus(notes, self.lead, phrase)
        elif meaning := _CLAIMS.get(rule) or _DEEDS.get(rule) or _OF_FIGHTERS.get(rule):
            meaning(notes, phrase)
            if rule in _BEFORE_ROLLS:
                self.lead.follow(phrase)

    def _read_roll(self, phrase: Phrase) -> None:
        notes, machine, marks = self.notes, self.machine, len(self.notes.ledger.marks)
        is_result = bool(machine.announced) and phrase.has("RESULT") and phrase.has("SUM")
        if phrase.rule == "button":
            machine.button(phrase)
        elif phrase.rule == "shown" or is_result:
            machine.result(phrase)
        elif phrase.has("CODE"):
            machine.code(phrase, self._read_reason)
        elif machine.announced:
            machine.reason(phrase)
        elif phrase.rule == "lead":
            self._read_lead(phrase)
        else:
            _ROLLS.get(phrase.rule, read_bonus)(notes, self.lead, phrase)
        if notes.system.actions and len(notes.ledger.marks) > marks:
            declarations.note_actions_of_roll(notes, phrase)

    def _read_lead(self, phrase: Phrase) -> None:
        """A lead counts before a roll of its sentence, or in a sentence that says nothing else."""
        notes, statement = self.notes, self.notes.statement
        is_fact = statement.mood(phrase) == "fact"
        if cue := phrase.one("AGAIN"):
            if is_fact:
                self.lead.call_again(cue)
            return
        rolls = statement.plain_rolls if notes.is_story else statement.phrases
        says_more = statement.has("YOU") or statement.of(*_CLAIMS, *_DEEDS)
        is_terse = is_fact and statement.is_covered and not says_more
        is_authors = notes.sentence.author is not None and not notes.is_guest
        is_proxy = phrase.has("BEHIND") and all(t.type == "SELF" for t in phrase.all("ROLLER"))
        may_name = is_proxy or not (is_authors and phrase.has("ROLLER", "WHOM"))
        has_dice = phrase.has("DIE", "DICE", "SIDED") and not notes.is_story
        is_before_roll = any(one.rule in ROLLS and one.first > phrase.last for one in rolls)
        if has_dice or (is_terse and may_name) or is_before_roll:
            self.lead.heed(phrase)
            notes.account(phrase, "roll")

    def _read_number(self, phrase: Phrase) -> None:
        notes, number = self.notes, phrase.all(*rounds.NUMBERING)[0].value
        if rounds.is_out_of_reach(notes, number):
            return
        if phrase.rule == "mark":
            notes.account(phrase, "round")
        if self.machine.announced and phrase.has("PLACE"):
            notes.round = notes.dated = number
        elif rounds.starts_round(notes, phrase) and number != notes.round:
            rounds.enter_round(notes, number, self.lead.has_subject)
            self.lead.clear()
        elif rounds.dates_sentence(notes, phrase):
            notes.dated = number

    def _close(self, statement: Statement) -> None:
        """Notes what later sentences may go back to, and what this one has left unsaid."""
        notes = self.notes
        if notes.asked:
            declarations.note_answer(notes)
        if statement.names:
            speakers.note_named(notes)
        if notes.rolls and joins_name_to_result(statement.cover) and _stands_for_claim(notes):
            notes.ledger.expect_claim(notes.sentence)
        if not notes.is_story and statement.has("EQUALS", "PICTURE"):
            _doubt_roll_without_numbers(notes, statement)

    def _read_reason(self, code: Token, reason: str) -> None:
        """The words inside a dice code are read as the reason of a shown roll is."""
        notes = self.notes
        words = tuple(words_of(reason))
        if tokens := lex(words, of_systems(notes.system), notes.roster.mentions(words)):
            outer, self.machine.announced = notes.statement, notes.span(code)
            moved = tuple(replace(token, start=code.start, end=code.end) for token in tokens)
            notes.statement = Statement(moved, "totals")
            for phrase in notes.statement.phrases:
                self._read_phrase(phrase)
            notes.statement = outer


def _doubt_roll_without_numbers(notes: Notes, statement: Statement) -> None:
    if statement.has("NUMBER", "CODE", "OPTION", "IF"):
        return
    is_pictured = statement.has("PICTURE") and statement.has("THROW", "DIE", "ROLL", "TOTAL")
    if statement.has("EQUALS") and statement.has("DIE", "FACE"):
        notes.doubt()
    elif is_pictured and not statement.has("NOT", "HEDGE", "INTENT", "QUERY"):
        notes.doubt("picture")


def _stands_for_claim(notes: Notes) -> bool:
    """Whether it is a line of a player's own, where he would state a result if he had one."""
    sentence = notes.sentence
    is_other = notes.in_table or sentence.is_speech or notes.statement.has("QUERY")
    return sentence.stands_apart and not is_other


def _is_yet_to_roll(notes: Notes, name: str | None) -> bool:
    """Words that may go on with a roll which has no total are not about one still to come."""
    if not notes.rolls:
        return True
    last, has_rolled = notes.rolls[-1], notes.last_rolls
    is_due = name not in has_rolled and len(has_rolled) < len(notes.roster)
    return is_due and not (last.fighter == notes.subject and last.lacks_total)


def _may_be_sheet(notes: Notes, lexed: Lexed, statement: Statement) -> bool:
    """A player may give his sheet with his first roll, which his foe has made already."""
    goes_on = notes.sheet_line is notes.sentence.line and "SIGNED" in lexed.types
    if "NUMBER" in lexed.types and not (goes_on or lexed.has("OPTION", "TRAIT", "COUNTER")):
        return False
    named = statement.names[0].key if statement.names else notes.described or notes.subject
    if not (_is_yet_to_roll(notes, named) or sheets.may_come_late(notes, named, statement)):
        return False
    is_thrown = holds_total(lexed.words) or lexed.has("FACE", "CODE", "TOTAL", "THROW", "BUTTON")
    is_cued = is_thrown or (lexed.has("WITH", "EQUALS") and not lexed.has("OPTION"))
    rolls = statement.plain_rolls
    has_face = any(roll.has("PIPS", "CODE", "SECOND", "BUTTON") for roll in rolls)
    is_cued = is_cued or any(roll.has("PLUS") and roll.has("SUM") for roll in rolls)
    return not (is_cued and has_face)
