"""What is said ahead of a roll: who makes it, what for, at whom and with which dice."""

from fightcheck.log.cast.people import person
from fightcheck.log.notes import Notes
from fightcheck.log.record import NOBODY
from fightcheck.log.rolls.open_roll import OpenRoll, OpenThrow
from fightcheck.log.rolls.throws import note_dice, shows_top
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.words.scanner import Token
from fightcheck.rules.model import System, nested
from fightcheck.span import Span


def opposed_rolls(system: System) -> tuple[str, ...]:
    """The blow and the guard, if the rules have a fighter make just these two together."""
    return next((step.roll for step in nested(system.round) if len(step.roll) == 2), ())


class Lead:
    """It holds until a roll takes it, even over several lines."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self.kinds: list[str] = []
        """The purposes of the next rolls."""
        self.throw = OpenThrow()
        self.again: Token | None = None
        """The word that calls the next roll a re-roll."""
        self.is_retold = False
        """The sentence tells the other player what he rolled."""
        self.has_subject = False
        """The line has its subject, so that an oblique name in it is his target."""
        self._target: str | None = None
        self._heading: tuple[str, set[str]] | None = None
        self._said_in: object = None

    def clear(self) -> None:
        self._forget()
        self._heading = None

    def heed(self, phrase: Phrase) -> None:
        notes, before = self._notes, None
        for part in phrase.parts:
            if part.rule == "roller":
                self._roller(part)
            elif part.rule == "other":
                self._other(part, before)
            elif part.rule == "target":
                self._target = person(notes, part.tokens[-1])
            elif part.rule == "purpose":
                self._purpose(part)
            elif part.rule == "dice":
                note_dice(notes, self.throw, part)
            elif part.rule == "versus":
                self._versus(phrase)
            before = part

    def name(self, fighter: str) -> None:
        """A new subject keeps only what the same sentence has said: «атака Жана»."""
        notes = self._notes
        if fighter != notes.subject and self._said_in is not notes.sentence:
            self._forget()
        notes.subject = fighter

    def follow(self, phrase: Phrase) -> None:
        """Makes the subject of a phrase the roller, if a roll follows it in the sentence."""
        actor, rolls = phrase.one("WHO", "FOE"), self._notes.statement.of(*ROLLS)
        if actor and actor.type == "NAME" and any(roll.first > phrase.last for roll in rolls):
            self.name(actor.key)
            self.has_subject = True

    def note_heading(self) -> None:
        """A purpose that heads a list, «Атака: Жан 17, Поль 6», holds once for each fighter."""
        tokens = self._notes.statement.tokens
        may_head = tokens[0].type == "KIND" and self._notes.sentence.author is None
        if may_head and all(token.type == "NAME" and ":" in token.lead for token in tokens[1:2]):
            self._heading = tokens[0].ids("kind")[0], set()

    def call_again(self, cue: Token) -> None:
        if self.again is None or not cue.meanings:
            self.again, self._said_in = cue, self._notes.sentence

    def start(self, span: Span, phrase: Phrase | None = None) -> OpenRoll:
        """The roll that was announced. What its phrase says after the numbers comes second."""
        notes = self._notes
        if phrase and phrase.has("WHOSE", "LATE_NAME", "LATE_FOES", "LATE_KIND"):
            self._heed_late(phrase)
        fighter = NOBODY if self._is_unowned() else notes.subject or self._only_name() or NOBODY
        roll = OpenRoll(
            span, notes.round, fighter, self._next_kind(fighter), notes.turn, [self.throw]
        )
        roll.target = None if self._target == fighter else self._target
        roll.in_table, roll.line = notes.in_table, notes.sentence.line.anchors[0][1]
        earlier = notes.last_rolls.get(fighter)
        if self.again and earlier and earlier.round in (roll.round, None):
            roll.again = not self.again.meanings or shows_top(notes, earlier)
        self.throw, self._target, self.again = OpenThrow(), None, None
        return roll

    def _heed_late(self, phrase: Phrase) -> None:
        notes = self._notes
        if name := phrase.one("WHOSE"):
            notes.subject = person(notes, name)
        if (name := phrase.one("LATE_NAME")) and not phrase.has_part("roller"):
            notes.subject = person(notes, name) or notes.subject
        if name := phrase.one("LATE_FOES"):
            self._target = person(notes, name)
        if not self.kinds:
            self.kinds = [token.ids("kind")[0] for token in phrase.all("LATE_KIND")[:1]]

    def _is_unowned(self) -> bool:
        """Where fighters roll in turn, a line such as «Урон: 3» is that of whoever owes it."""
        notes = self._notes
        if not self.kinds or len(notes.system.rolls) < 2:
            return False
        is_spoken = notes.speaker and notes.is_signed
        is_named = self.has_subject or is_spoken or notes.statement.has("NAME")
        return not (is_named or notes.in_table or self._heading or opposed_rolls(notes.system))

    def _only_name(self) -> str | None:
        """With no subject so far, a roll is that of the one fighter whom its line names."""
        notes = self._notes
        named = {name.key for name in notes.statement.names}
        notes.subject = named.pop() if len(named) == 1 and not notes.is_guest else None
        return notes.subject

    def _forget(self) -> None:
        self.kinds, self.throw, self._target, self.again = [], OpenThrow(), None, None

    def _roller(self, part: Phrase) -> None:
        """«Он» and «ты» roll only after «я» has: «я 2+3=5, он 5+6=11». Else «ты» retells."""
        notes, token = self._notes, part.all("ROLLER", "WHOM")[0]
        if token.type in ("NAME", "SELF") or (token.type == "YOU" and notes.speaker is None):
            fighter = person(notes, token)
        elif notes.statement.has("SELF") and notes.roll_at_hand:
            fighter = notes.only_foe(notes.subject)
        else:
            fighter, self.is_retold = None, token.type == "YOU"
        if fighter:
            self.name(fighter)
            self.has_subject = True

    def _other(self, part: Phrase, before: Phrase | None) -> None:
        """«Жан атакует Поля» names a target, and «атака Поля» or «Полю: 7» the roller."""
        notes, token = self._notes, part.tokens[-1]
        if token.type != "NAME":
            return
        purposes = before.all("KIND") if before else []
        is_owner = any("KIND_VERB" not in purpose.classes for purpose in purposes)
        is_next = self._is_after_roll() and (is_owner or not self.kinds)
        if is_next or not self.has_subject or (is_owner and token.key in notes.authorless):
            self.name(token.key)
        elif token.key != notes.subject:
            self._target = token.key

    def _is_after_roll(self) -> bool:
        rolls, notes = self._notes.rolls, self._notes
        return bool(rolls) and rolls[-1].span.end > notes.sentence.line.span().start

    def _purpose(self, part: Phrase) -> None:
        """In «блокирую удар» the purpose is the verb's, and «от удара» names none."""
        named = part.all("KIND_VERB") or part.all("KIND")
        if named:
            self.kinds = [token.ids("kind")[0] for token in (*named, *part.all("NEXT_KIND"))]
            self._said_in = self._notes.sentence

    def _versus(self, phrase: Phrase) -> None:
        """In «17 против 10» the second number is the foe's, and his answer to the first."""
        notes = self._notes
        if not self._is_after_roll():
            return
        last, pair = notes.rolls[-1], opposed_rolls(notes.system)
        if notes.dice_of(last.kind)[0] > 1 and last.throws[0].is_bare:
            return
        if foe := last.target or notes.only_foe(last.fighter):
            self.name(foe)
        if pair and phrase.has("ADDEND") and not (last.kind or phrase.has("KIND")):
            last.kind, self.kinds = pair[0], [pair[1]]

    def _next_kind(self, fighter: str) -> str | None:
        kind = self.kinds.pop(0) if self.kinds else None
        if self._heading is None:
            return kind
        heading, served = self._heading
        if fighter in served or kind not in (None, heading):
            self._heading = None
            return kind
        served.add(fighter)
        return heading
