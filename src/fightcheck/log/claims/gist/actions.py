"""A sentence that names what a blow may be answered with, in words that the spec does not list.

«Списываю доспех» and «режу рану бронёй» declare it. «Удар пришёлся в доспех» only may.
"""

from collections.abc import Sequence

from fightcheck.log.claims.declarations import actor_of
from fightcheck.log.claims.gist.telling import TERSE
from fightcheck.log.claims.parties import is_governed
from fightcheck.log.draft import Draft
from fightcheck.log.record import Declaration, Hint
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_adjective, is_first_person
from fightcheck.log.words.vocabulary import of_systems

_DISOWNING = ("NOT", "NOBODY", "YOU")


def note_hinted_action(draft: Draft, reading: Reading) -> None:
    if not draft.system.actions:
        return
    done_with = of_systems(draft.system).done_with
    for clause in reading.clauses:
        for token in clause.tokens:
            action = None if token.type == "COUNTER" else done_with(token.key)
            if action is None or draft.system.actions[action].timing != "answer":
                continue
            if "QUERY" in reading.types:
                draft.asked = draft.speaker, action
            is_stated = not (clause.hedged or clause.has(*_DISOWNING))
            if is_stated and (fighter := actor_of(draft, reading, clause)):
                span = reading.sentence.span()
                _note(
                    draft,
                    reading,
                    token,
                    Declaration(span, draft.round, fighter, action, draft.turn),
                )
                return


def _note(draft: Draft, reading: Reading, thing: Token, declared: Declaration) -> None:
    is_place = is_governed(reading.sentence, thing) and "USE" not in reading.types
    is_terse = reading.unknown <= TERSE and reading.sentence.stands_apart
    if is_place or not is_terse or reading.has(*_DISOWNING):
        draft.hints.append(Hint(declared.span, (declared,)))
        return
    is_own = any(t.type in ("WORD", "KIND") and is_first_person(t.key) for t in reading.tokens)
    is_of_counter = "COUNTER" in reading.types and "IDLE" not in reading.types
    if _is_used(reading.tokens) or (is_own and is_of_counter):
        draft.entries.append(declared)
        return
    is_bare = reading.types <= {"NAME", "TRAIT", "COMMA"} or (is_own and reading.unknown <= 1)
    is_plain = is_bare or (is_of_counter and "NAME" in reading.types)
    draft.hints.append(Hint(declared.span, (declared,), is_plain))


def _is_used(tokens: Sequence[Token]) -> bool:
    """Whether a verb of using has no other object, as that of «использовал свой шанс» has."""
    return any(
        (verb.type == "USE" or (verb.type == "CONSENT" and is_first_person(verb.key)))
        and (after is None or after.type != "WORD" or is_adjective(after.key))
        for verb, after in zip(tokens, [*tokens[1:], None], strict=True)
    )
