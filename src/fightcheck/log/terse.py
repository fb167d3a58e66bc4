"""Results told in a word or two, with no word of the spec: «Тень сильнее», «Поль цел»."""

from fightcheck.log.clauses import Clause
from fightcheck.log.draft import Draft
from fightcheck.log.reading import Reading
from fightcheck.log.record import Change, Victory
from fightcheck.rules.model import System


def note_terse_result(draft: Draft, reading: Reading, clause: Clause, round_: int | None) -> None:
    """In a forum post such words are story, and may well retell an earlier round."""
    if not draft.last_rolls or reading.sentence.author is not None or reading.unknown:
        return
    names = [token.key for token in clause.tokens if token.type == "NAME" and not token.oblique]
    span, score = draft.span(clause.tokens[0], clause.tokens[-1]), draft.system.score
    said = clause.types - {"NAME", "ROUND", "FIGHT"}
    if said == {"AHEAD"} and len(names) == 1:
        if "FIGHT" in reading.types:
            draft.entries.append(Victory(span, round_, (names[0],)))
        elif score:
            draft.entries.append(Change(span, round_, names[0], (score,), None))
    elif not score and (hurts := _hurts(draft.system)):
        spared = _spared(draft, said, names, is_alone=len(reading.clauses) == 1)
        draft.entries += [Change(span, round_, name, hurts, 0) for name in spared]


def _spared(draft: Draft, said: set[str], names: list[str], is_alone: bool) -> list[str]:
    if said == {"UNHURT"}:
        return names
    if said == {"UNHURT", "EVERYONE"}:
        return list(draft.roster.fighters)
    is_miss = said == {"MISS"} and is_alone and len(draft.roster) == 2
    return [foe for name in names for foe in draft.roster.foes(name)] if is_miss else []


def _hurts(system: System) -> tuple[str, ...]:
    """The counters that a blow moves, if the spec leaves no doubt: they all share a word."""
    spoken = [counter for counter in system.counters.values() if counter.words]
    is_shared = spoken and set.intersection(*(set(counter.words) for counter in spoken))
    return tuple(counter.id for counter in spoken) if is_shared else ()
