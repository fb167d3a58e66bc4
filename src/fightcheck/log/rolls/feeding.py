"""Hands a clause's parts to the roll writer, settling who rolls, at whom and what for."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace

from fightcheck.log.claims.counts import opposed_rolls
from fightcheck.log.claims.declarations import note_actions
from fightcheck.log.claims.scores import pair_of
from fightcheck.log.rolls.codes import CodeBook
from fightcheck.log.rolls.modifiers import note_roll_modifier
from fightcheck.log.rolls.sums import NotUnderstoodError
from fightcheck.log.rolls.writer import RollWriter
from fightcheck.log.words.clauses import VALUES, Clause
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading, reading_of
from fightcheck.log.words.scanner import Token, Words, scan
from fightcheck.log.words.vocabulary import Vocabulary

_IN_A_REASON = frozenset(["number", "face", "sum", "amount", "pair"])
"""Numbers that the reason of a shown roll may hold, and which are no part of the roll."""
_VERB_ENDINGS = ("аю", "ую", "ет", "ит", "ал", "ил", "ла", "ся", "сь")


class Feeder:
    def __init__(self, rolls: RollWriter, vocabulary: Vocabulary, codes: CodeBook) -> None:
        self.rolls, self.draft = rolls, rolls.draft
        self.has_subject = False
        """This line has its subject, so that an oblique name in it is his target."""
        self._vocabulary, self._codes = vocabulary, codes
        self._by_rule: dict[str, Callable[[Part], None]] = {
            "dice": rolls.dice,
            "face": rolls.face,
            "faces": rolls.faces,
            "sum": rolls.sum,
            "number": rolls.number,
            "addend": rolls.addend,
            "total": rolls.total,
            "reroll": rolls.reroll,
            "code": self._code,
            "item": self._item,
            "amount": self._amount,
            "pair": self._pair,
        }

    def feed(self, clause: Clause) -> None:
        before: Part | None = None
        for part in clause.in_order:
            rule = part.rule
            if rule == "number" and (self._is_in_story(clause, part) or self._is_cheer(part)):
                continue
            if feed_part := self._by_rule.get(rule):
                if not (self.rolls.shown and rule in _IN_A_REASON):
                    feed_part(part)
            elif rule == "who":
                self._who(clause, part, before)
            elif rule == "purpose":
                self._purpose(part, before)
            elif rule == "versus":
                self._versus(clause)
            elif part.type == "TIMES" and (self.rolls.fresh or not part.tokens[0].is_word):
                raise NotUnderstoodError
            elif part.type == "BUTTON":
                self.rolls.announce(part.tokens[0])
            before = part

    def _is_in_story(self, clause: Clause, number: Part) -> bool:
        """«Приоткрыл один глаз: 5+3=8» has a number that counts something else."""
        at = clause.parts.index(number)
        before, after = clause.parts[max(0, at - 1)], clause.parts[at + 1 : at + 2]
        is_counting = bool(after) and after[0].type == "WORD" and not after[0].tokens[0].lead
        is_summed = not self.draft.sentence.types.isdisjoint(["EQUALS", "CODE"])
        is_led = before.rule in ("purpose", "reroll", "dice") and not number.tokens[0].is_word
        return (
            is_counting
            and is_summed
            and not is_led
            and (number.tokens[0].is_word or before.type == "WORD")
        )

    def _is_cheer(self, number: Part) -> bool:
        """A number in words after a finished sum: «7+3=10, десятка!», «хоть один мой»."""
        token, roll = number.tokens[0], self.rolls.roll
        is_near = self.rolls.fresh or (roll is not None and roll.turn == self.draft.turn)
        if not (token.is_word and roll and is_near and roll.throws[-1].total):
            return False
        said = (roll.throws[-1].total, *roll.throws[-1].faces)
        return (self.rolls.fresh and self.rolls.is_settled) or token.value in (
            number.value for number in said
        )

    def prepare(self, reading: Reading, clause: Clause) -> None:
        """A sentence with no number may still say who rolls next, what for, or that he re-rolls."""
        for before, part in zip([None, *clause.parts], clause.parts, strict=False):
            token = part.tokens[0]
            is_heading = token is reading.tokens[0] and self._may_lead(reading)
            if part.rule == "reroll":
                self.rolls.reroll(part)
            elif part.rule == "purpose" and not reading.unknown:
                self._purpose(part, before)
            elif part.rule == "who" and "YOU" not in reading.types:
                is_label = not reading.unknown and (
                    not reading.sentence.author or self.draft.is_guest or part.type == "FOR"
                )
                if is_label or (is_heading and not token.oblique):
                    self._who(clause, part, before)

    def lead(self, reading: Reading, clause: Clause) -> None:
        """«Жан больше не улыбается» states no fact, yet the roll that follows it is his."""
        first = clause.parts[0]
        is_opening = first.type == "NAME" and first.tokens[0] is reading.tokens[0]
        is_story = reading.unknown > 0 and "YOU" not in reading.types
        if is_opening and is_story and not first.tokens[0].oblique and self._may_lead(reading):
            self._who(clause, first, None)

    def _may_lead(self, reading: Reading) -> bool:
        """In plain text, the first name that opens a sentence of a paragraph is its subject."""
        return reading.sentence.author is None and (
            not self.has_subject or self.rolls.roll is not None
        )

    def _who(self, clause: Clause, part: Part, before: Part | None) -> None:
        name = part.tokens[-1]
        fighter = self.draft.fighter(name)
        if name.type in ("PRONOUN", "YOU") and self._is_turn_of_foe(part):
            self.rolls.name(self._foe())
        if fighter is None or name.type in ("PRONOUN", "YOU") or part.type in ("WITH", "FAVOUR"):
            return
        if part.tokens[0].key in ("от", "from"):
            return
        if not self._is_target(clause, part, before):
            self.rolls.name(fighter)
            is_genitive = before is not None and before.rule == "purpose" and not name.lead
            self.has_subject = self.has_subject or not (name.oblique or is_genitive)
            if (author := self.draft.speaker) and author != fighter:
                self.draft.proxies[author] = fighter
        elif fighter != self.draft.subject or self.rolls.kinds:
            self.rolls.aim(fighter)

    def _is_turn_of_foe(self, pronoun: Part) -> bool:
        """«Я 2+3=5, он 5+6=11»."""
        is_subject = pronoun.type == "OWNER" or pronoun.tokens[0].key in ("он", "она", "ты")
        is_own_done = self.rolls.fresh and not self.rolls.lacks_total
        return is_subject and is_own_done and "SELF" in self.draft.sentence.types

    def _is_target(self, clause: Clause, part: Part, before: Part | None) -> bool:
        """«По Полю» and «Жан атакует Поля» name a target; «бросок Поля» names the roller."""
        name = part.tokens[-1]
        if "versus" in clause.rules and self.rolls.fresh and not clause.rules.isdisjoint(VALUES):
            return False
        if name.start == self.draft.sentence.words[0].start and "FACE" in clause.types:
            return False
        if part.type == "AT" or (before and before.rule == "versus"):
            return True
        if (
            part.type != "NAME"
            or not self.has_subject
            or (before and before.type in ("ROLL", "ROUND", "AGAIN"))
        ):
            return False
        if before and before.tokens[-1].key.endswith("а") and name.key in self.draft.authorless:
            return False
        return name.oblique or bool(before and before.rule == "purpose" and not name.lead)

    def _purpose(self, part: Part, before: Part | None) -> None:
        if before and (before.tokens[-1].key in ("от", "from") or _governs(before, part)):
            return
        earlier = [w for w in self.draft.sentence.words[:30] if w.start < part.tokens[0].start]
        is_listed = len(earlier) > 1 and earlier[-1].type in ("AND", "BAR") and not self.rolls.fresh
        self.rolls.purpose(part.tokens[-1].ids("kind")[0], queued=is_listed)

    def _versus(self, clause: Clause) -> None:
        """In «17 против 10» the second number is the foe's, and his answer to the first."""
        is_bare = "NAME" not in clause.types and not clause.rules.isdisjoint(VALUES)
        roll, pair = self.rolls.roll, opposed_rolls(self.draft.system)
        if not (roll and self.rolls.fresh) or self.rolls.lacks_dice:
            return
        if is_bare:
            self.rolls.name(roll.target or self._foe())
        if (
            pair
            and roll.kind in (None, pair[0])
            and "KIND" not in clause.types
            and "sum" in clause.rules
        ):
            roll.kind = pair[0]
            self.rolls.purpose(pair[1], queued=False)

    def _foe(self) -> str:
        if (foe := self.draft.roster.only_foe(self.draft.subject)) is None:
            raise NotUnderstoodError
        return foe

    def _code(self, part: Part) -> None:
        """A code's reason is read like the reason of a shown roll."""
        code, draft, rolls = part.tokens[0], self.draft, self.rolls
        if (decoded := self._codes.decode(code, draft)) is None:
            raise NotUnderstoodError
        words = tuple(word for sentence in scan(decoded.reason) for word in sentence)
        tokens = lex(words, self._vocabulary, draft.roster.mentions(words))
        reason = reading_of(
            draft.sentence, [replace(t, start=code.start, end=code.end) for t in tokens]
        )
        rolls.start_sentence()
        for clause in reason.clauses:
            for mark in clause.of("round"):
                draft.enter_round(mark.ordinal)
            self.feed(
                Clause(
                    [
                        p
                        for p in clause.parts
                        if p.rule not in VALUES and not p.number and p.rule != "pair"
                    ]
                )
            )
        rolls.code(decoded, draft.span(code))
        for clause in reason.clauses:
            note_actions(draft, reason, clause, rolled=True)
            for addend in clause.of("addend"):
                if rolls.roll:
                    note_roll_modifier(draft, rolls.roll, addend, addend.tokens[0].value)

    def _item(self, part: Part) -> None:
        """«Сила 3» is an addend, «с силой 10» is a total, and «верхом 14» is just a number."""
        number, roll, words = part.number, self.rolls.roll, self.draft.sentence.words
        if number is None or self._is_remark(part):
            return
        if number.type == "SIGNED":
            self.rolls.addend(part)
        elif (self.rolls.kinds or roll is None) and "FACE" not in self.draft.sentence.types:
            self.rolls.number(part)
        elif (part.type == "WITH" or self._is_dashed_total(number)) and not _is_total_next(
            words, number
        ):
            self.rolls.total(part)
        else:
            self.rolls.addend(part)

    def _is_dashed_total(self, number: Token) -> bool:
        """«Выпало 6, плюс сила — 9»."""
        throw = self.rolls.roll.throws[-1] if self.rolls.roll else None
        first = throw and next(iter(throw.faces), throw.total)
        is_dashed = number.lead.endswith(("-", "–", "—")) and "PLUS" in self.draft.sentence.types
        return bool(is_dashed and first and number.value > first.value)

    def _amount(self, part: Part) -> None:
        roll = self.rolls.roll
        if self._is_remark(part):
            return
        if roll and self.rolls.fresh and roll.throws[-1].faces and not self.rolls.kinds:
            self.rolls.addend(part)
        else:
            self.rolls.number(part)

    def _is_remark(self, part: Part) -> bool:
        """After a finished sum, a line of the sheet that gives no bonus: «= 10, мне 20 лун»."""
        trait, rolls = part.find("TRAIT"), self.rolls
        is_finished = rolls.fresh and not (rolls.lacks_total or rolls.kinds)
        return is_finished and trait is not None and not trait.ids("label")

    def _pair(self, part: Part) -> None:
        """«Тень 10:7 Коготь» holds two totals. Any other pair in a roll is a time of day."""
        token, sentence = part.tokens[0], self.draft.sentence
        if token.start == sentence.words[0].start or token.depth or self.rolls.fresh:
            return
        if "CODE" in sentence.types or any(w.type == "NUMBER" for w in sentence.words[2:40]):
            return
        foe = self._foe()
        for value in pair_of(token):
            self.rolls.number(
                Part("number", "NUMBER", [replace(token, type="NUMBER", value=value)])
            )
            self.rolls.name(foe)


def _governs(verb: Part, noun: Part) -> bool:
    """In «блокирую удар» the purpose is the verb's."""
    is_adjacent = verb.rule == "purpose" and noun.type == "KIND" and not noun.tokens[0].lead
    return is_adjacent and verb.tokens[-1].key.endswith(_VERB_ENDINGS)


def _is_total_next(words: Words, number: Token) -> bool:
    """Whether the sum goes on after a number: «с силой 3, итого 10»."""
    at = bisect_left(words, number.end, key=lambda word: word.start)
    ahead = [word.type for word in words[at : at + 4] if word.type not in ("COMMA", "FILLER", "IN")]
    return bool(ahead) and ahead[0] in ("EQUALS", "TOTAL", "TAKE", "SIGNED", "NUMBER")
