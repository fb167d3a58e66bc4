"""Who won the fight or is out of it. A mere hint at that counts only if no roll follows."""

from collections.abc import Sequence

from fightcheck.log.claims import parties
from fightcheck.log.claims.gist.telling import TERSE, Telling
from fightcheck.log.draft import Draft
from fightcheck.log.record import Claim, Defeat, Hint, Victory
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_active

_WHOLES = ("бой", "поединок", "схватка", "схватку", "дуэль", "битва", "битву", "сражение")


def note_ending(telling: Telling) -> None:
    for clause in telling.clauses:
        tokens = parties.unlabelled(clause.tokens)
        is_other = any(map(_is_other_victory, [None, *tokens], tokens, [*tokens[1:], None]))
        is_other = is_other or {"OWNER", "OUT", "WORD"} <= clause.types
        if is_other or clause.unknown > TERSE or clause.has("NOT", "NOBODY", "PAIR", "ROUND"):
            continue
        if clause.has("WIN", "WINNER", "LOSE") or _awards_fight(telling, clause):
            if name := parties.victor(telling.draft, tokens, telling.tokens):
                _note_victory(telling, clause, name)
                return
        elif clause.has("OUT", "GONE", "FALL") or {"FIGHT", "OVER"} <= clause.types:
            _note_fall(telling, clause, [token.key for token in tokens if token.type == "NAME"])


def _is_other_victory(before: Token | None, word: Token, after: Token | None) -> bool:
    """«Выиграл время» has an object of its own, and «с победой!» is said to someone else."""
    has_object = after and after.type == "WORD" and not after.lead and is_active(word.key)
    return word.type == "WIN" and bool(has_object or (before and before.type == "WITH"))


def _awards_fight(telling: Telling, clause: Clause) -> bool:
    """«Бой достался Тени», but not «добавляем Иву в бой»."""
    sentence = telling.reading.sentence
    is_prize = any(t.key in _WHOLES and not parties.is_governed(sentence, t) for t in clause.tokens)
    is_awarded = is_prize and parties.is_awarded(clause.tokens, ("TAKE", "FAVOUR"))
    return is_awarded or {"FIGHT", "AHEAD"} <= clause.types


def _note_victory(telling: Telling, clause: Clause, name: str) -> None:
    is_whole, score = telling.reading.has("FIGHT", "WINNER", "OVER"), telling.draft.system.score
    victory = Victory(telling.span, telling.round, (name,), maybe_round=not is_whole)
    if is_whole and telling.is_record and clause.unknown < TERSE:
        telling.claim(victory, is_sure=True)
    else:
        of_round: list[Claim] = [telling.change(name, (score,), None)] if score else []
        telling.draft.endings.append(Hint(telling.span, (victory, *of_round)))


def _note_fall(telling: Telling, clause: Clause, names: Sequence[str]) -> None:
    draft = telling.draft
    senses = tuple(Defeat(telling.span, telling.round, n) for n in names or draft.roster.fighters)
    if "GONE" in clause.types:
        if len(names) == 1 and clause.unknown < TERSE and _rolled_apart(draft, names[0]):
            telling.claim(*senses, is_sure=True)
    elif "FALL" not in clause.types or (
        names and telling.is_record and not telling.reading.unknown
    ):
        draft.endings.append(Hint(telling.span, senses))


def _rolled_apart(draft: Draft, name: str) -> bool:
    """Whether his last roll was not the one that his foe made, as when one runs and one chases."""
    own, foe = draft.last_rolls.get(name), draft.last_rolls.get(draft.roster.only_foe(name) or "")
    return own is not None and foe is not None and own.kind != foe.kind
