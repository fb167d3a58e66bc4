"""Who took the round, in a system that keeps a score."""

from collections.abc import Sequence

from fightcheck.log.claims import parties
from fightcheck.log.claims.counts import is_epithet, is_of_whole_fight
from fightcheck.log.claims.gist.telling import SHORT, TERSE, Telling
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_active

_PRIZES = ("раунд", "раундик", "round", "заход", "кон")
_TAKING = ("берет", "забира", "взял", "забрал")
_AWARDING = ("TAKE", "WIN", "WINNER", "LOSE", "DROP", "FOR", "OWNER", "FAVOUR", "REMAIN", "AHEAD")


def note_tie(telling: Telling, score: str) -> bool:
    """«Боевая ничья», «раунд не достался никому»."""
    clause = next((each for each in telling.clauses if _is_tied(telling, each)), None)
    if clause is None or clause.unknown > TERSE or is_of_whole_fight(telling.reading):
        return False
    return telling.claim(telling.change(None, (score,), 0), is_sure=clause.unknown <= 1)


def _is_tied(telling: Telling, clause: Clause) -> bool:
    if any(part.type == "TIE" and not is_epithet(clause, part) for part in clause.parts):
        return not clause.has("NOT", "SCORE", "NUMBER", "FACE")
    if "NOBODY" not in clause.types:
        return {"WINNER", "NOT"} <= clause.types and "NAME" not in clause.types
    is_alone = telling.reading.types == {"NOBODY"}
    return is_alone or clause.has("WINNER", "WIN", "LOSE") or _has_prize(clause.tokens)


def note_round_taken(telling: Telling, score: str) -> bool:
    """«Тень вырывает этот раунд», «раунд всё-таки у Тени», «Коготь слил раунд»."""
    for clause in telling.clauses:
        tokens = parties.unlabelled(clause.tokens)
        if not _is_about_prize(telling, clause, tokens):
            continue
        if name := parties.victor(telling.draft, tokens, telling.tokens):
            is_awarded = parties.is_awarded(tokens, _AWARDING)
            is_told = is_awarded or any(t.oblique or is_active(t.key) for t in tokens)
            has_verb = any(t.type == "WORD" and t.key.endswith(("л", "ла")) for t in tokens)
            is_told = is_told or (telling.is_record and has_verb)
            if not is_told or clause.unknown > SHORT:
                return False
            is_sure = is_awarded and clause.unknown <= TERSE
            return telling.claim(telling.change(name, (score,), None), is_sure=is_sure)
    return False


def _is_about_prize(telling: Telling, clause: Clause, tokens: Sequence[Token]) -> bool:
    """A round's own mark is no prize, and a number of points is not a round's."""
    if clause.has("NOT", "NOBODY") or any(part.number for part in clause.of("count")):
        return False
    if {"COUNTER", "PAIR"} <= clause.types:
        return False
    if "AHEAD" in clause.types and not (telling.reading.unknown or "PAIR" in telling.reading.types):
        return True
    if clause.types == {"TAKE", "NAME"}:
        return any(token.key.startswith(_TAKING) for token in tokens)
    is_won = "ROUND" in clause.types and clause.has("WIN", "WINNER", "LOSE", "OUT")
    is_marked = clause.parts[0].rule == "round" and clause is telling.reading.clauses[0]
    return is_won or _has_prize(tokens[2:] if is_marked else tokens)


def _has_prize(tokens: Sequence[Token]) -> bool:
    return any(t.type == "COUNTER" or (t.type == "ROUND" and t.key in _PRIZES) for t in tokens)
