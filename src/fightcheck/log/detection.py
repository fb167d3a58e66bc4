"""Tells which system a fight is played by, from what the specs say of their dice and words.

Evidence is weighed in bits, roughly: a face of 7 is twice as likely on a d10 as on a d20.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import log2

from fightcheck.log.cast.fights import Stretch
from fightcheck.log.record import Record, RoundClaim, WrittenRoll
from fightcheck.log.rolls.leads import opposed_rolls
from fightcheck.log.words.scanner import Token, dice_of
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.vocabulary import Role, of_systems
from fightcheck.profile import Profile
from fightcheck.rules.model import System

_OWN_DICE = 4
_IMPOSSIBLE = -9
_SAMPLE = 40
_LONG = 300
_CLEAR_LEAD = 10


def shortlist(stretch: Stretch, systems: Sequence[System]) -> Sequence[System]:
    """Spares reading a fight under systems whose dice and words it plainly does not use."""
    if len(systems) == 1:
        return systems
    sentences = stretch.sentences[:_SAMPLE]
    dice = {dice_of(w) for s in sentences if "DIE" in s.types for w in s.words if w.type == "DIE"}
    fitting = [s for s in systems if dice and dice <= {*s.dice}]
    header = [word for line_up in stretch.line_ups for word in line_up.sentence.words]
    if not dice:
        return _told_by_words(header, sentences, systems) or systems
    keys = [word.key for word in header]
    heard = {s: sum(map(bool, map(of_systems(s).starting, keys))) for s in systems}
    if len(fitting) == 1 and heard[fitting[0]] == max(heard.values()):
        return fitting
    return systems


def _told_by_words(
    header: Sequence[Token], sentences: Sequence[Sentence], systems: Sequence[System]
) -> list[System]:
    """The system that alone knows the header's sheets, or a line's two purposes."""
    bracketed = [word for word in header if word.depth]
    rolling = [s.words[:_SAMPLE] for s in sentences if "EQUALS" in s.types]
    options = {system: len(_known(bracketed, system, "option")) for system in systems}
    told = [
        system
        for system in systems
        if options[system] > 1 or any(len({*_known(line, system, "kind")}) > 1 for line in rolling)
    ]
    return told if len(told) == 1 and options[told[0]] == sum(options.values()) else []


def _known(words: Sequence[Token], system: System, role: Role) -> list[str]:
    """The ids of what the words mean to a system in one role."""
    vocabulary, keys = of_systems(system), [word.key for word in words]
    longest = (match for at in range(len(keys)) for match in vocabulary.matches(keys, at)[:1])
    return [meaning.id for match in longest for meaning in match.meanings if meaning.role == role]


def sample_of(stretch: Stretch) -> Stretch | None:
    """A long fight's opening and its first sums, which cost little to read under every system."""
    if len(stretch.sentences) <= _LONG:
        return None
    opening, rest = stretch.sentences[:_SAMPLE], stretch.sentences[_SAMPLE:]
    sums = islice((s for s in rest if not s.types.isdisjoint(["EQUALS", "CODE"])), _SAMPLE)
    return replace(stretch, sentences=[*opening, *sums])


def clear_leader(records: Sequence[Record], profile: Profile) -> list[System]:
    """The system under which a sample fits far better than under any other, if there is one."""
    scores = {record.system: fitness(record, profile) for record in records}
    best = max(scores.values(), default=0)
    close = [system for system, score in scores.items() if best - score < _CLEAR_LEAD]
    return close if len(close) == 1 and best >= _CLEAR_LEAD else []


def fitness(record: Record, profile: Profile) -> float:
    system = record.system
    rolls = record.rolls
    score = sum(_roll_fitness(roll, system) for roll in rolls[:_SAMPLE])
    score += 4 * (len(record.terms) + sum(len(e.sheet) + len(e.bonuses) for e in record.entrants))
    score += 2 * len({type(entry) for entry in record.entries})
    score += 5 * min(_SAMPLE, sum(isinstance(e, RoundClaim) for e in record.entries))
    score -= 3 * sum(remark.code == "unread" for remark in record.remarks)
    kinds: dict[tuple[str, int | None], set[str]] = {}
    for roll in rolls[:_SAMPLE]:
        if roll.kind:
            kinds.setdefault((roll.fighter, roll.round or -roll.turn), set()).add(roll.kind)
    score += sum(6 * (len(named) - 1) for named in kinds.values())
    turns = Counter(
        (r.fighter, r.round, r.turn) for r in rolls[:_SAMPLE] if r.round and not r.again
    )
    score -= 4 * sum(
        max(0, count - (len(opposed_rolls(system)) or len(system.rolls)))
        for count in turns.values()
    )
    score += sum(min(count, 2) for count in Counter(r.kind for r in rolls if r.kind).values())
    if profile.rulings and profile.rulings.keys() <= system.rulings.keys():
        score += 1
    return score - 0.1 * len(system.rolls)


def is_misread(record: Record, systems: Sequence[System]) -> bool:
    """A fighter called «Атака» is another system's roll."""
    kinds = (kind for one in systems if one is not record.system for kind in one.rolls.values())
    purposes = {kind.label.ru.casefold() for kind in kinds}
    return any(entrant.name.casefold() in purposes for entrant in record.entrants)


def _roll_fitness(roll: WrittenRoll, system: System) -> float:
    """Against a roll that was not read at all, which counts as 0."""
    count, sides = min(system.dice, default=(1, 20))
    throw = roll.throws[0]
    score = 8.0 - (roll.kind is None and len(system.rolls) > 1)
    score += 3 * bool(throw.faces and throw.total)
    if throw.addends and not any(kind.bonus for kind in system.rolls.values()):
        score -= 3
    if throw.dice and throw.dice.sides:
        is_own = (throw.dice.count_, throw.dice.sides) in system.dice
        return score + (_OWN_DICE if is_own else -_OWN_DICE)
    if throw.faces:
        highest = max(face.value for face in throw.faces)
        return score + (
            -log2(sides)
            if highest <= sides * (count if len(throw.faces) == 1 else 1)
            else _IMPOSSIBLE
        )
    return score - log2(count * sides) / 2
