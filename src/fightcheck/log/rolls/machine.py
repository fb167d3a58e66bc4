"""Rolls that the forum made: the text of its button, and dice codes.

Such a roll is never taken for a retelling, and never dropped.
"""

from collections.abc import Callable

from fightcheck.dice import Scheme
from fightcheck.log.notes import Notes
from fightcheck.log.record import NOBODY, Addend, Dice, Number, Remark
from fightcheck.log.rolls import joining
from fightcheck.log.rolls.leads import Lead
from fightcheck.log.rolls.modifiers import note_reason
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import addend_of, fill
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.scanner import Token
from fightcheck.span import Span
from fightcheck.thread import Post, Thrown, thrown_in


class MachineReader:
    def __init__(self, notes: Notes, lead: Lead, scheme: Scheme | None) -> None:
        self._notes, self._lead, self._scheme = notes, lead, scheme
        self.announced: Span | None = None
        """Where the button has announced a roll whose result is yet to come."""
        self.adds_bonuses = True
        """A button that shows no bonus on any roll cannot add one, so its numbers are faces."""
        self._reasons: list[tuple[Phrase, Addend]] = []
        self._codes: tuple[Post | None, dict[int, Thrown]] = None, {}
        self._has_asked = False

    def button(self, phrase: Phrase) -> None:
        self.close()
        self._lead.throw = OpenThrow()
        self._lead.heed(phrase)
        self.announced = self._notes.span_of(phrase)
        self._notes.account(phrase, "roll")

    def reason(self, phrase: Phrase) -> None:
        """A reason may say whose the roll is and what for. Its numbers are no part of the roll."""
        notes = self._notes
        throw = self._lead.throw
        self._lead.heed(phrase)
        self._lead.throw = throw
        if cue := phrase.one("AGAIN", "ON_AGAIN"):
            self._lead.call_again(cue)
        for part in phrase.within("addend", "bonus"):
            if part.has("ADDEND"):
                self._reasons.append((part, addend_of(notes, part)))
        if phrase.rule == "lead":
            notes.account(phrase, "roll")
        else:
            notes.ignore(phrase, "reason")

    def purpose(self, statement: Statement) -> None:
        """In a reason, the name of a roll is its purpose wherever it stands."""
        loose = (statement.tokens[at] for at in statement.loose)
        named = [id_ for token in loose for id_ in token.ids("kind")]
        self._lead.kinds = self._lead.kinds or named[:1]

    def result(self, phrase: Phrase) -> None:
        notes = self._notes
        roll = self._start(self.announced or notes.span_of(phrase), phrase)
        fill(notes, roll, phrase)
        self._finish(roll, phrase)

    def code(self, phrase: Phrase, read_reason: Callable[[Token, str], None]) -> None:
        """`read_reason` reads the words inside a code as those of a roll's reason."""
        notes, (token,) = self._notes, phrase.all("CODE")
        span, post = notes.span(token), notes.sentence.post
        if post and self._codes[0] is not post:
            self._codes = post, thrown_in(post, self._scheme)
        if (thrown := self._codes[1].get(span.start)) is None:
            return
        self._lead.heed(phrase)
        read_reason(token, thrown.code.reason)
        roll = self._start(span, phrase)
        code, throw = thrown.code, roll.throws[0]
        throw.faces = [Number(face, span) for face in thrown.faces or ()]
        if token.text.count(":") > 1:
            throw.promised = (Addend(code.bonus or 0, span, named=True),)
        if code.count is not None and code.sides is not None:
            throw.dice = Dice(code.count, code.sides, span)
        if thrown.doubt and code.coded is not None and not self._has_asked:
            self._has_asked = True
            notes.remarks.append(Remark("code-assumed", thrown.doubt, span))
        fill(notes, roll, phrase)
        if code.coded is None:
            roll.origin = "forged"
        elif thrown.faces is None:
            roll.origin = "hidden"
        else:
            roll.origin = "assumed" if thrown.doubt else "button"
        self._finish(roll, phrase)

    def close(self) -> None:
        """A roll that was announced and has no result was still made."""
        if self.announced:
            roll = self._start(self.announced, None)
            roll.origin, self._reasons = "hidden", []
            self._notes.remark("unread", "no-result", roll.span, roll.fighter or None)
            if roll.fighter != NOBODY:
                self._notes.add_roll(roll)

    def _start(self, span: Span, phrase: Phrase | None) -> OpenRoll:
        roll = self._lead.start(span, phrase)
        roll.origin, self.announced = "button", None
        return roll

    def _finish(self, roll: OpenRoll, phrase: Phrase) -> None:
        notes, throw = self._notes, roll.throws[0]
        if not (throw.addends or throw.promised):
            throw.promised = tuple(addend for _, addend in self._reasons)
        if not throw.addends and (throw.promised or not self.adds_bonuses):
            throw.take_total_for_face()
            is_plain = throw.total and throw.total.value == sum(face.value for face in throw.faces)
            throw.total = None if is_plain else throw.total
        if (earlier := notes.roll_at_hand) and joining.gives_die(notes, earlier, roll):
            earlier.reach(roll.span)
        else:
            notes.add_roll(roll)
        for part, addend in self._reasons:
            note_reason(notes, roll, part, addend.span)
        self._reasons = []
        notes.ledger.enter(notes.span_of(phrase), "roll", "code" if phrase.has("CODE") else "shown")
