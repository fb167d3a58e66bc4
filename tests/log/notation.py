"""Writes a log as short text, so that a test's expected reading fits beside its thread.

clans: Тень (rank=warrior +3) vs Лис [target=5]    the system, sides, sheets, bonuses and terms
2. Тень d10[10]+3'=13 then [4] total 17            round 2: dice, faces, addends (primed when
                                                   named), total, a re-roll, a final total
Тень points moved / Поль light +1                  a change of a counter
points Тень=2 ?=1                                  a standing
Тень won / Тень won?                               a victory; one that may be a round's
hint Поль out or Жан out                           what words may mean that may also be story
! unread / loose unread                            a remark in a fight; one outside any
"""

from fightcheck import rules, thread
from fightcheck.log import read_log, record
from fightcheck.profile import Profile


def read(text, systems=None, profile=None):
    systems = systems or [rules.builtin(name) for name in rules.builtin_ids()]
    return read_log(thread.read_topics(text), systems, profile or Profile())


def describe(log):
    lines = [line for fight in log.records for line in _fight(fight)]
    return lines + [f"loose {remark.code}" for remark in log.remarks]


def entries(fight):
    plain = [h for h in fight.hints if h.plain or not isinstance(h.senses[0], record.Declaration)]
    hints = ["hint " + " or ".join(map(_body, hint.senses)) for hint in plain]
    doubts = [*fight.remarks, *(guess.doubt for guess in fight.guesses)]
    return [*map(_entry, fight.entries), *hints, *(f"! {doubt.code}" for doubt in doubts)]


def line_up(fight):
    sides = {}
    for entrant in fight.entrants:
        items = [f"{key}={value}" for key, value in entrant.sheet.items()]
        items += [f"{kind or ''}{bonus.value:+}" for kind, bonus in entrant.bonuses.items()]
        sheet = f" ({' '.join(items)})" if items else ""
        sides.setdefault(entrant.side, []).append(entrant.name + sheet)
    terms = "".join(f" [{key}={value}]" for key, value in fight.terms.items())
    return " vs ".join(", ".join(names) for names in sides.values()) + terms


def _fight(fight):
    column = [f"column {_entry(roll)}" for roll in fight.column]
    return [f"{fight.system.id}: {line_up(fight)}", *column, *entries(fight)]


def _entry(entry):
    return (f"{entry.round}. " if entry.round else "") + _body(entry)


def _body(entry):
    match entry:
        case record.WrittenRoll():
            return _roll(entry)
        case record.Declaration():
            return f"{entry.fighter} declares {entry.action} {entry.amount or ''}".strip()
        case record.Presence():
            return f"{entry.fighter} {'joins' if entry.present else 'leaves'}"
        case record.Modifier():
            kinds = "/".join(entry.kinds) or "all"
            return f"{entry.fighter or 'everyone'} {entry.amount:+} to {kinds} for {entry.lasts}"
        case record.Change():
            amount = "moved" if entry.amount is None else f"{entry.amount:+}"
            return f"{entry.fighter or 'everyone'} {'/'.join(entry.counters)} {amount}"
        case record.StatedValues():
            values = " ".join(f"{name or '?'}={value}" for name, value in entry.values)
            return f"{entry.counter} {values}"
        case record.Victory():
            return f"{', '.join(entry.winners) or 'nobody'} won{'?' * entry.maybe_round}"
    return f"{entry.fighter} out"


def _roll(roll):
    words = [roll.fighter, roll.kind, roll.again and "again"]
    words.append(" then ".join(map(_throw, roll.throws)))
    words.append(roll.total and f"total {roll.total.value}")
    words += [roll.target and f"at {roll.target}", roll.origin != "typed" and roll.origin]
    return " ".join(filter(None, words))


def _throw(throw):
    dice = f"{throw.dice.count_}d{throw.dice.sides}".removeprefix("1") if throw.dice else ""
    faces = f"[{','.join(str(face.value) for face in throw.faces)}]" if throw.faces else ""
    addends = "".join(f"{addend.value:+}" + "'" * addend.named for addend in throw.addends)
    return dice + faces + addends + (f"={throw.total.value}" if throw.total else "")
