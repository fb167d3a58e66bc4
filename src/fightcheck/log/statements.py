"""Decides what a sentence is, and hands its clauses to the readers of rolls and of claims."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fightcheck.log import sheets
from fightcheck.log.claims import ClaimReader
from fightcheck.log.codes import CodeBook
from fightcheck.log.declarations import note_actions, note_presence
from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.evidence import Evidence, weigh
from fightcheck.log.lexer import lex
from fightcheck.log.modifiers import note_stated_modifiers
from fightcheck.log.parts import Part, parse
from fightcheck.log.reading import VALUES, Clause, Reading, clauses_of, reading_of
from fightcheck.log.rolls import NotUnderstoodError, RollWriter
from fightcheck.log.scanner import scan
from fightcheck.log.scores import pair_of, take_score
from fightcheck.log.vocabulary import Vocabulary

_CLAIMING = frozenset("WIN WINNER LOSE TIE OUT COUNTER ROUND FIGHT".split())


class StatementReader:
    def __init__(self, draft: Draft, vocabulary: Vocabulary, codes: CodeBook) -> None:
        self.draft = draft
        self.rolls = RollWriter(draft, codes)
        self.steps_are_rounds = True
        self._vocabulary, self._codes = vocabulary, codes
        self._has_subject = False
        """A subject was named in this line, so that an oblique name after it is his target."""
        self._was_rolling = False
        rolls = self.rolls
        self._feeders: dict[str, Callable[[Part], None]] = {
            "dice": rolls.dice,
            "code": self._code,
            "face": rolls.face,
            "sum": rolls.sum,
            "number": rolls.number,
            "addend": rolls.addend,
            "total": rolls.total,
            "reroll": rolls.reroll,
            "item": self._item,
            "amount": self._amount,
            "pair": self._pair,
        }

    def start_line(self) -> None:
        self._has_subject = (
            self.draft.sentence.author is not None and self.draft.speaker is not None
        )

    def read_header(self, reading: Reading) -> None:
        parts = parse(reading.tokens)
        self.draft.subject = None
        sheets.note_sheets(self.draft, parts)
        sheets.note_terms(self.draft, reading, parts, in_header=True)
        self.draft.subject = self.draft.speaker

    def read(self, reading: Reading) -> None:
        draft, types = self.draft, reading.types
        parts = parse(reading.tokens)
        round_ = draft.round
        if "ROUND" in types or "STEP" in types:
            parts, round_ = self._take_round(reading, parts)
        if "TERM" in types:
            sheets.note_terms(draft, reading, parts, in_header=False)
        if not parts:
            return
        self._note_speaker(reading, parts)
        if not self.rolls.shown and sheets.is_sheet(reading, parts, draft):
            sheets.note_sheets(draft, parts)
            return
        if any(token.depth for token in reading.tokens):
            parts = sheets.take_bracketed(draft, parts)
        claims = len(draft.entries)
        parts = take_score(draft, reading, parts, round_)
        scores = draft.entries[claims:]
        del draft.entries[claims:]
        self._read_clauses(reading, parts, round_)
        draft.entries += scores

    def _read_clauses(self, reading: Reading, parts: list[Part], round_: int | None) -> None:
        draft = self.draft
        clauses = clauses_of(parts, reading.types)
        evidence = weigh(reading, clauses, self.rolls, self._was_rolling)
        if evidence is not Evidence.NONE and reading.sentence.maybe_quoted:
            draft.remark("unread", "maybe-quoted", reading.sentence.span())
            return
        if evidence is Evidence.DOUBT:
            draft.unread()
        elif evidence is Evidence.NONE and not reading.types.isdisjoint(
            ["SIGNED", "MINUS", "PLUS"]
        ):
            note_stated_modifiers(draft, reading, parts)
        rolled = self._was_rolling = evidence is Evidence.ROLL
        claims = (
            None
            if reading.types.isdisjoint(_CLAIMING)
            else ClaimReader(draft, reading, round_, rolled)
        )
        first = len(draft.entries)
        self.rolls.fresh = False
        try:
            for clause in clauses:
                self._read_clause(reading, clause, claims, rolled)
        except NotUnderstoodError:
            self._give_up(reading, first)

    def _read_clause(
        self, reading: Reading, clause: Clause, claims: ClaimReader | None, rolled: bool
    ) -> None:
        is_claim = "claim" in clause.rules or "count" in clause.rules
        if rolled and (not is_claim or self.rolls.shown):
            self._feed(clause)
        elif not is_claim and not clause.hedged and "NOT" not in clause.types:
            self._prepare(reading, clause)
        if claims and not self.rolls.shown:
            claims.read(clause)
        if "JOIN" in clause.types or "LEAVE" in clause.types:
            note_presence(self.draft, reading, clause)
        if self.draft.system.actions:
            note_actions(self.draft, reading, clause, rolled)

    def _take_round(self, reading: Reading, parts: list[Part]) -> tuple[list[Part], int | None]:
        """A mark that opens the sentence starts a round; one inside it dates that sentence."""
        draft = self.draft
        at = next((at for at, part in enumerate(parts) if part.rule == "round"), None)
        if at is None:
            return parts, draft.round
        mark = parts[at]
        number = next(t.value for t in mark.tokens if t.type != "ROUND")
        rest = parts[:at] + parts[at + 1 :]
        has_roll = not reading.types.isdisjoint(["EQUALS", "CODE", "DIE", "FACE"])
        if mark.type == "STEP":
            if (
                self.steps_are_rounds
                and (has_roll or reading.unknown <= 2)
                and not sheets.is_sheet(reading, rest, draft)
            ):
                self._enter_round(number)
            return rest, draft.round
        is_set_off = (
            at + 1 < len(parts) and bool(parts[at + 1].tokens[0].lead) or mark.type == "ROUND"
        )
        if (
            not reading.types.isdisjoint(_CLAIMING - {"ROUND", "COUNTER"})
            and not has_roll
            and not (at == 0 and is_set_off)
        ):
            return parts, number
        is_hedged = not reading.types.isdisjoint(["IF", "HEDGE", "QUERY"])
        if (
            has_roll
            or self.rolls.shown
            or (at == 0 and is_set_off)
            or (reading.unknown <= 1 and not is_hedged)
        ):
            self._enter_round(number)
            cue = Part("cue", "ROUND", [t for t in mark.tokens if t.type == "ROUND"])
            is_awarded = (
                at == 0
                and len(rest) == 1
                and rest[0].type in ("FOR", "FAVOUR")
                or "WIN" in reading.types
                and not has_roll
                and "FIGHT" not in reading.types
            )
            return [cue, *rest] if is_awarded else rest, number
        return rest, draft.round

    def _enter_round(self, number: int) -> None:
        draft, rolls = self.draft, self.rolls
        if rolls.shown and rolls.roll:
            draft.round = rolls.roll.round = number
        elif number != draft.round:
            draft.enter_round(number)
            rolls.close()
            if draft.sentence.author is None and not self._has_subject:
                draft.subject = draft.speaker = None

    def _note_speaker(self, reading: Reading, parts: Sequence[Part]) -> None:
        """«Тень: …» and a name alone on a line say whose words follow."""
        first = parts[0].tokens[0]
        if first.type != "NAME" or first.oblique or self.rolls.shown:
            return
        text = reading.sentence.line.text
        if len(parts) == 1 or text[first.end : first.end + 3].lstrip().startswith(":"):
            self.rolls.name(first.key)
            self._has_subject = True
            if reading.sentence.author is None:
                self.draft.speaker = first.key

    def _prepare(self, reading: Reading, clause: Clause) -> None:
        """A sentence with no number may still say who rolls next, what for, or that he re-rolls."""
        for part in clause.parts:
            if part.rule == "reroll":
                self.rolls.reroll(part)
            elif part.rule == "purpose" and not reading.unknown:
                self._purpose(clause, part)
            elif part.rule == "who" and part.type != "PRONOUN":
                is_first = part.tokens[0] is reading.tokens[0] and not part.tokens[0].oblique
                if not reading.unknown or (is_first and self.draft.sentence.author is None):
                    self._who(clause, part)

    def _feed(self, clause: Clause) -> None:
        for part in _in_order(clause.parts):
            if part.rule == "who":
                self._who(clause, part)
            elif part.rule == "purpose":
                self._purpose(clause, part)
            elif part.type == "BUTTON":
                self.rolls.announce(part.tokens[0])
            elif part.rule == "versus":
                self._versus(clause)
            elif self.rolls.shown and part.rule in ("number", "face", "sum", "amount", "pair"):
                continue
            elif part.rule == "quantity" and part.type == "WITH" and len(part.tokens) == 2:
                raise NotUnderstoodError
            elif feeder := self._feeders.get(part.rule):
                feeder(part)

    def _who(self, clause: Clause, part: Part) -> None:
        name = part.tokens[-1]
        fighter = self.draft.fighter(name)
        if fighter is None or name.type == "PRONOUN" or part.type in ("WITH", "FAVOUR"):
            return
        at = clause.parts.index(part)
        follows_purpose = at > 0 and clause.parts[at - 1].rule == "purpose" and not name.lead
        is_object = part.type == "NAME" and self._has_subject and (name.oblique or follows_purpose)
        if "versus" in clause.rules and self.rolls.fresh and not clause.rules.isdisjoint(VALUES):
            is_object = False
        elif (
            part.type == "AT"
            or (at > 0 and clause.parts[at - 1].rule == "versus")
            or part.tokens[0].key == "от"
        ):
            is_object = True
        if not is_object:
            self.rolls.name(fighter)
            self._has_subject = self._has_subject or not name.oblique
        elif fighter != self.draft.subject and part.tokens[0].key != "от":
            self.rolls.aim(fighter)

    def _purpose(self, clause: Clause, part: Part) -> None:
        at = clause.parts.index(part)
        before = clause.parts[at - 1] if at else None
        if before and before.tokens[-1].key == "от":
            return
        is_alone = before is None or before.rule == "pause"
        self.rolls.purpose(
            part.tokens[-1].ids("kind")[0],
            queued=is_alone and not self.rolls.fresh and self._listing(part),
        )

    def _listing(self, part: Part) -> bool:
        """Whether only «и» or a slash stands between this purpose and the one before."""
        words = self.draft.sentence.words
        before = [word for word in words[:30] if word.start < part.tokens[0].start]
        return len(before) > 1 and before[-1].type in ("AND", "BAR")

    def _versus(self, clause: Clause) -> None:
        """In «17 против 10» the second number is the foe's."""
        if self.rolls.fresh and "NAME" not in clause.types and not clause.rules.isdisjoint(VALUES):
            foe = self.draft.roster.only_foe(self.draft.subject)
            if foe is None:
                raise NotUnderstoodError
            self.rolls.name(foe)

    def _code(self, part: Part) -> None:
        """A code's reason is read like the reason of a shown roll."""
        code, draft = part.tokens[0], self.draft
        words = [word for sentence in scan(self._codes.reason(code, draft)) for word in sentence]
        tokens = [
            replace(t, start=code.start, end=code.end)
            for t in lex(words, self._vocabulary, draft.roster)
        ]
        reading = reading_of(draft.sentence, tokens)
        parts = parse(tokens)
        for mark in (p for p in parts if p.rule == "round" and p.type != "STEP"):
            self._enter_round(next(t.value for t in mark.tokens if t.type != "ROUND"))
        clauses = clauses_of(parts, reading.types)
        self.rolls.fresh = False
        for clause in clauses:
            self._feed(Clause([p for p in clause.parts if p.rule in ("who", "purpose", "reroll")]))
        self.rolls.code(part)
        for clause in clauses:
            note_actions(draft, reading, clause, rolled=True)
            for addend in clause.of("addend"):
                self.rolls.explain(addend)

    def _item(self, part: Part) -> None:
        """«Сила 3» in a roll is an addend, and «с силой 10» is its total."""
        number = part.number
        if number is None:
            return
        roll = self.rolls.roll
        faces = roll.throws[-1].faces if roll else []
        is_last = (
            number.end
            >= max(
                w.end
                for w in self.draft.sentence.words[-40:]
                if w.type == "NUMBER" or w.end == number.end
            )
            if part.type == "WITH"
            else False
        )
        if number.type == "NUMBER" and (self.rolls.kinds or roll is None):
            self.rolls.number(part)
        elif number.type == "NUMBER" and is_last and faces and number.value > faces[0].value:
            self.rolls.total(part)
        else:
            self.rolls.addend(part)

    def _amount(self, part: Part) -> None:
        roll = self.rolls.roll
        if roll and self.rolls.fresh and roll.throws[-1].faces and not self.rolls.kinds:
            self.rolls.addend(part)
        else:
            self.rolls.number(part)

    def _pair(self, part: Part) -> None:
        """«Тень 10:7 Коготь» holds two totals. Any other pair in a roll is a time of day."""
        token, words = part.tokens[0], self.draft.sentence.words
        if token.start == words[0].start or token.depth or self.rolls.fresh:
            return
        if any(word.type in ("NUMBER", "CODE") for word in words[2:]):
            return
        foe = self.draft.roster.only_foe(self.draft.subject)
        if foe is None:
            raise NotUnderstoodError
        for value in pair_of(token):
            self.rolls.number(
                Part("number", "NUMBER", [replace(token, type="NUMBER", value=value)])
            )
            self.rolls.name(foe)

    def _give_up(self, reading: Reading, first: int) -> None:
        """Keeps nothing of a sentence that was half understood, but that a roll was made in it."""
        draft = self.draft
        rolls = [entry for entry in draft.entries[first:] if isinstance(entry, OpenRoll)]
        del draft.entries[first:]
        made = {(roll.fighter, roll.kind): roll for roll in reversed(rolls)}
        for roll in reversed(made.values()):
            if reading.unknown <= 2:
                roll.origin, roll.total = "hidden", None
                draft.entries.append(roll)
        draft.unread("unread" if draft.subject else "whose-roll")
        self.rolls.close()


def _in_order(parts: list[Part]) -> list[Part]:
    """Moves a name or a purpose that follows its numbers («14+3=17 на атаку») before them."""
    first = next((at for at, part in enumerate(parts) if part.rule in VALUES), None)
    if first is None or parts[first].rule in ("addend", "total"):
        return parts
    last = max(at for at, part in enumerate(parts) if part.rule in VALUES)
    said = {part.rule for part in parts[:first]}
    moved = [
        part
        for at, part in enumerate(parts[first:], first)
        if part.rule in ("who", "purpose")
        and part.rule not in said
        and not (part.rule == "who" and part.type in ("AT", "WITH", "PRONOUN"))
        and (
            at > last
            or all(p.rule in ("addend", "total") or p.rule not in VALUES for p in parts[at:])
        )
    ]
    if not moved:
        return parts
    return [*parts[:first], *moved, *(p for p in parts[first:] if not any(p is m for m in moved))]
