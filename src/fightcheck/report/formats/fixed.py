"""The record of each fight as it should have been written, ready to paste into the thread."""

from collections.abc import Iterable, Iterator, Mapping

from fightcheck.messages import LANGS, say
from fightcheck.report import notation
from fightcheck.report.model import Archive, Checked
from fightcheck.report.notation import CounterChange, CounterValues, RollNumbers, phrase
from fightcheck.report.safe import one_line
from fightcheck.rules import System, builtin
from fightcheck.rules.model import Attribute, Counter, Sheet
from fightcheck.verdict import Fight, Fighter, Finding, Roll, Round, Term

_NO_TAGS = str.maketrans("[]", "()")
_LOSES_TEXT = frozenset({"unread", "unclear-name", "missing-posts", "not-covered", "code-assumed"})
"""After these doubts the thread may hold more, or other things, than the record."""

Counters = Mapping[str, Sheet]


def render(checked: Checked) -> str:
    return part(checked) + "\n"


def part(checked: Checked) -> str:
    report = checked.report
    records = [_Record(f, checked.system or builtin(f.system)).paragraphs() for f in report.fights]
    paragraphs = [lines for record in records for lines in record]
    paragraphs += [] if records else [[say("fixed.no_fight", report.lang)]]
    paragraphs.append([finding.message for finding in report.findings])
    return "\n\n".join(filter(None, map(_paragraph, paragraphs)))


def join(archive: Archive) -> str:
    files = (
        _paragraph([say("fixed.file", archive.lang, name=entry.source), entry.failure or ""])
        + f"\n{entry.part}".rstrip()
        for entry in archive.entries
    )
    return "\n\n".join(files) + "\n"


class _Record:
    def __init__(self, fight: Fight, system: System) -> None:
        self._fight, self._system = fight, system
        self._sides = {fighter.name: fighter.side for fighter in fight.fighters}

    def paragraphs(self) -> Iterator[Iterable[str]]:
        yield [self._heading()]
        yield self._column()
        yield from self._rounds()
        yield self._ending()

    def _heading(self) -> str:
        """Sides are parted by «vs», since «против» would need the genitive."""
        sides: dict[int, list[str]] = {}
        for fighter in self._fight.fighters:
            sides.setdefault(fighter.side, []).append(self._with_sheet(fighter))
        terms = _sheet(self._system.terms, self._fight.terms)
        return ", ".join([" vs ".join(map(notation.listed, sides.values())), *terms])

    def _with_sheet(self, fighter: Fighter) -> str:
        lines = _sheet(self._system.attributes, fighter.sheet)
        lines = [line for line in lines if line.casefold() != fighter.name.casefold()]
        for counter in self._system.counters.values():
            if counter.id in fighter.sheet and (name := notation.name_of(counter)):
                lines.append(f"{name} {fighter.sheet[counter.id]}")
        return f"{fighter.name} ({', '.join(lines)})" if lines else fighter.name

    def _column(self) -> list[str]:
        """The score column, as far as every fighter has one total in each round."""
        totals: list[str] = []
        for played in self._fight.rounds if len(self._system.rolls) == 1 else ():
            made = [roll for roll in played.rolls if roll.total is not None]
            if [roll.fighter for roll in made] != list(self._sides):
                break
            totals += [str(roll.total) for roll in made]
        return [*self._sides, *totals] if totals else []

    def _rounds(self) -> Iterator[list[str]]:
        """The counters are told only until a round leaves them uncertain."""
        before: Round | None = None
        is_certain = True
        for played in self._fight.rounds:
            is_certain = is_certain and played.state == "played"
            is_new = played.number not in (0, before and before.number)
            counters = (
                before.counters if before else {f.name: f.sheet for f in self._fight.fighters}
            )
            yield [
                *([phrase("round", number=played.number)] if is_new else []),
                *(self._moves(before, played) if before else ()),
                *self._declarations(played, before_rolls=True),
                *(line for name in _rollers(played) for line in self._turn(name, played)),
                *self._outcome(counters, played),
                *self._declarations(played, before_rolls=False),
                *(self._standings(counters, played) if is_certain else ()),
            ]
            before = played

    def _moves(self, before: Round, played: Round) -> Iterator[str]:
        """Who has come or gone. A winner who rolls no more has fallen, not left."""
        was, now = _rollers(before), _rollers(played)
        for name in self._sides if was and now and len(self._sides) > 2 else ():
            if name in now and name not in was:
                yield _words("joins", name=name, count=notation.number_of([name]))
            elif name in was and name not in now and not self._has_fallen(name, before):
                yield _words("leaves", name=name, count=notation.number_of([name]))

    def _has_fallen(self, name: str, played: Round) -> bool:
        last = next(each for each in reversed(self._fight.rounds) if name in _rollers(each))
        return last is played and name in self._fight.winners

    def _declarations(self, played: Round, before_rolls: bool) -> Iterator[str]:
        for each in played.actions:
            action = self._system.actions[each.action]
            words = notation.declaration(action)
            if words and not each.refused and (action.timing == "roll") == before_rolls:
                text = words if each.amount is None else f"{words} {each.amount}"
                yield phrase("says", name=each.fighter, text=f"{text}.")

    def _refusals(self, played: Round) -> list[Finding]:
        findings = self._fight.findings
        return [f for f in findings if f.code == "not-allowed" and played.number in f.rounds]

    def _turn(self, name: str, played: Round) -> Iterator[str]:
        refused = {finding.rule for finding in self._refusals(played)} - {None}
        rolls = [roll for roll in played.rolls if roll.fighter == name and roll.state != "void"]
        rolls = [roll for roll in rolls if self._system.rolls[roll.kind].rule not in refused]
        made = [roll for roll in rolls if roll.total is not None]
        for roll in made:
            purpose = notation.purpose(self._system, self._system.rolls[roll.kind])
            for term in self._modifiers(roll):
                what = purpose or _words("roll")
                yield _words("modifier", name=name, roll=what, amount=term.value, reason=term.label)
        if made:
            sums = [notation.typed(self._system, self._sum(roll)) for roll in made]
            yield phrase("says", name=name, text=sums)
        yield from (self._owed(roll) for roll in rolls if roll.total is None)

    def _modifiers(self, roll: Roll) -> list[Term]:
        """The parts of a bonus that were stated in the thread, and come from no rule."""
        own = {text for term in self._system.rolls[roll.kind].bonus for text in term.label}
        bonuses = (term for term in roll.terms if term.kind == "bonus" and term.rule is None)
        joints = [say("referee.and", lang) for lang in LANGS]
        return [t for t in bonuses if all(t.label.partition(j)[0] not in own for j in joints)]

    def _sum(self, roll: Roll) -> RollNumbers:
        """A report keeps only the worth of picked dice and of a re-roll, not each face."""
        kind = self._system.rolls[roll.kind]
        faces, rerolls = _values(roll, "die"), _values(roll, "reroll")
        is_whole = faces and not kind.keep and (len(faces) == 1 or not rerolls)
        throws = [faces, *((face,) for face in rerolls)] if is_whole else []
        return RollNumbers(kind, throws, sum(_values(roll, "bonus")), roll.total or 0, roll.target)

    def _owed(self, roll: Roll) -> str:
        purpose = notation.purpose(self._system, self._system.rolls[roll.kind])
        faces = _values(roll, "die")
        owed = _words("reroll", faces=notation.listed(faces)) if faces else _words("roll")
        return _words("owed", name=roll.fighter, what=f"{owed} ({purpose})" if purpose else owed)

    def _outcome(self, before: Counters, played: Round) -> list[str]:
        """Who took the round, where rounds are taken. A side's point goes to its best roll."""
        if played.state != "played" or not played.number or not (score := self._system.score):
            return [_words("open")] if played.state == "open" else []
        counter, rolls = self._system.counters[score], played.rolls
        best = {
            self._holder(counter, roll.fighter): roll.fighter
            for roll in sorted(rolls, key=lambda roll: (roll.total is None, roll.total or 0))
        }
        gains = {n: played.counters[n][score] - _value(before, n, counter) for n in best.values()}
        changes = [CounterChange(name, counter, gain) for name, gain in gains.items() if gain]
        return notation.outcome(self._system, changes)

    def _standings(self, before: Counters, played: Round) -> list[str]:
        standings = []
        for counter in map(self._system.counters.__getitem__, self._fight.counter_labels):
            names = [name for name in self._sides if self._holder(counter, name) == name]
            values = {name: played.counters[name][counter.id] for name in names}
            if any(value != _value(before, name, counter) for name, value in values.items()):
                standings.append(CounterValues(counter, values))
        return notation.standings(self._system, standings)

    def _holder(self, counter: Counter, name: str) -> str:
        """A side's counter goes by the name of its first fighter."""
        allies = (each for each, side in self._sides.items() if side == self._sides[name])
        return next(allies) if counter.shared else name

    def _ending(self) -> Iterator[str]:
        fight = self._fight
        yield notation.result(fight.winners) if fight.finished else _words("unfinished")
        if not fight.rounds or any(finding.code in _LOSES_TEXT for finding in fight.findings):
            yield _words("doubts")


def _sheet(attributes: Mapping[str, Attribute], sheet: Sheet) -> list[str]:
    """The lines of a sheet that differ from the defaults and that players have words for."""
    lines = (
        notation.sheet_line(attribute, sheet[key])
        for key, attribute in attributes.items()
        if sheet.get(key, attribute.default) != attribute.default
    )
    return list(filter(None, lines))


def _rollers(played: Round) -> list[str]:
    return list(dict.fromkeys(roll.fighter for roll in played.rolls))


def _values(roll: Roll, kind: str) -> tuple[int, ...]:
    return tuple(term.value for term in roll.terms if term.kind == kind and term.value is not None)


def _value(counters: Counters, name: str, counter: Counter) -> int:
    return int(counters[name].get(counter.id, 0))


def _words(key: str, /, **arguments: object) -> str:
    return say(f"fixed.{key}", "ru", **arguments)


def _paragraph(lines: Iterable[str]) -> str:
    """A name must not open a tag in the post that this is pasted into."""
    return "\n".join(one_line(line).translate(_NO_TAGS) for line in lines if line)
