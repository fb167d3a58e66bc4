"""Claims of what a round did to a fighter: «Поль получает среднее ранение», «без ран»."""

from collections.abc import Sequence

from fightcheck.log.claims.counters import amount_of, counters_of, hurts_of, spoken_counters
from fightcheck.log.claims.parties import ABOUT, AGAINST, Parties, parties, victims
from fightcheck.log.claims.weighing import note_claim
from fightcheck.log.notes import Notes
from fightcheck.log.record import Change, StatedValues
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import HURTS, PEOPLE
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.vocabulary import may_fall


def hurt(notes: Notes, phrase: Phrase) -> None:
    """With no verb and no number, the words may only recall a wound that he already has."""
    statement, span = notes.statement, notes.span_of(phrase)
    words = phrase.all("COUNTER", "SOFTER", "WOUNDS")
    counters = counters_of(words) or counters_of(words[-1:])
    struck = victims(notes, phrase, is_dealt=phrase.has("DEAL", "WOUNDS"))
    number = phrase.one("HOW_MANY") or _signed_amount(notes, phrase, counters[0])
    is_told = phrase.rule == "hurt" or number is not None or phrase.has_part("softened")
    has_noun = len(words) > 1 or "ADJECTIVE" not in words[0].classes
    around = (token for token in statement.clause(phrase) if token not in statement.over(phrase))
    is_handled = any(
        t.classes & {"IDLE", "BECOMES"} and "PREPOSITION" not in t.classes for t in around
    )
    if _is_anothers(notes, phrase):
        notes.ignore(phrase, "story")
    elif is_handled and not is_told and not statement.has("NUMBER"):
        notes.ignore(phrase, "recalled")
    elif not (is_told or has_noun) and (notes.is_story or statement.is_before_noun(phrase)):
        notes.ignore(phrase, "epithet")
    elif _lists_several(notes, phrase, words):
        for word in words:
            change = Change(span, notes.dated, None, counters_of([word]), None, maybe_held=True)
            _note_change(notes, phrase, change, struck, is_firm=False)
    elif number and len(counters) == 1 and _is_level(notes, phrase, number):
        held = ((next(iter(struck.names), None), number.value),)
        note_claim(
            notes, phrase, [StatedValues(span, notes.dated, counters[0], held)], struck.is_sure
        )
    elif number and number.value > 1 and struck.names and _are_wounds(notes, phrase, counters):
        _note_several(notes, phrase, struck.names[0], counters[0], number.value)
    else:
        is_loss = phrase.has("DROP") or any(word.ids("loss") for word in words)
        amount = amount_of(notes.system, counters[0], number, is_loss)
        is_held = not is_told and _may_recall(notes)
        change = Change(span, notes.dated, None, counters, amount, is_held)
        _note_change(notes, phrase, change, struck, is_firm=is_told or (has_noun and not is_held))
        _note_answered(notes, phrase, struck)


def unhurt(notes: Notes, phrase: Phrase) -> None:
    """«Без ранений», «Поль цел», «Жан промахнулся»."""
    statement, span = notes.statement, notes.span_of(phrase)
    counters = counters_of(phrase.all("ANY_HURT", "COUNTER")) or hurts_of(notes.system)
    is_missed = phrase.has("MISS", "DEAL", "WOUNDS")
    if reason := _why_no_claim(notes, phrase, is_missed) or ("story" * (not counters)):
        notes.ignore(phrase, reason)
        return
    names, is_sure = victims(notes, phrase, is_missed)
    if names and _is_run_out(notes, phrase, counters[0]):
        standing = StatedValues(span, notes.dated, counters[0], ((names[0], 0),))
        note_claim(notes, phrase, [standing], is_sure)
    elif _is_of_all(notes, phrase, is_missed):
        note_claim(notes, phrase, [Change(span, notes.dated, None, counters, 0)], True)
    elif is_sure and names:
        claims = [Change(span, notes.dated, name, counters, 0) for name in names]
        note_claim(notes, phrase, claims, not statement.of(*ROLLS, *HURTS))
    else:
        anyone = (Change(span, notes.dated, name, counters, 0) for name in notes.roster.fighters)
        note_claim(notes, phrase, [], False, anyone)


def blow(notes: Notes, phrase: Phrase) -> None:
    """Story that tells of a hit or a dodge in the spec's words is only ever a hint."""
    statement = notes.statement
    is_named = any(token.type == "NAME" for token in phrase.tokens)
    notes.tellings.append(notes.sentence.span())
    is_denied = statement.says("NEVER") and not phrase.has("NEVER")
    misses = [one for one in statement.of("unhurt") if phrase.has("HIT") or statement.is_whole(one)]
    is_outweighed = misses or statement.of(*HURTS, *ROLLS)
    if not is_named or is_denied or is_outweighed or statement.says("SO"):
        notes.ignore(phrase, "story")
        return
    span, counters = notes.span_of(phrase), spoken_counters(notes.system)
    amount, names = 0 if phrase.has("DODGE", "NEVER") else None, parties(notes, phrase).names
    note_claim(
        notes, phrase, [], False, (Change(span, notes.dated, n, counters, amount) for n in names)
    )


def _note_change(
    notes: Notes, phrase: Phrase, change: Change, struck: Parties, is_firm: bool
) -> None:
    """An exact wound in a sentence that names nobody is still a claim: that someone took it."""
    names: Sequence[str | None] = struck.names
    if struck.is_sure and names:
        note_claim(notes, phrase, [change._replace(fighter=name) for name in names], True)
        notes.spoken_of = list(struck.names)
        return
    first, *others = names if names and phrase.has(*ABOUT, *AGAINST) else [None]
    is_nobodys = not (notes.statement.has(*PEOPLE) or phrase.has("WHO"))
    is_sure = is_firm and is_nobodys and len(change.counters) == 1
    senses = (change._replace(fighter=name) for name in others)
    note_claim(notes, phrase, [change._replace(fighter=first)], is_sure, senses)


def _note_answered(notes: Notes, phrase: Phrase, struck: Parties) -> None:
    """The wound that a declaration softens is a claim too: «тяжёлое становится лёгким»."""
    if len(was := counters_of(phrase.all("WAS"))) == 1 and notes.statement.of("declaration"):
        span, name = notes.span_of(phrase), next(iter(struck.names), None)
        note_claim(notes, phrase, [Change(span, notes.dated, name, was, None, True)], False)


def _are_wounds(notes: Notes, phrase: Phrase, counters: Sequence[str]) -> bool:
    """Whether the phrase counts one of the several things that a blow may leave."""
    kinds = hurts_of(notes.system)
    return len(kinds) > 1 and len(counters) == 1 and counters[0] in kinds and phrase.has("HOW_MANY")


def _note_several(notes: Notes, phrase: Phrase, name: str, counter: str, count: int) -> None:
    """«Получил три средних» may tell of this round, or of the whole fight so far."""
    span = notes.span_of(phrase)
    standing = StatedValues(span, notes.dated, counter, ((name, count),))
    note_claim(
        notes, phrase, [Change(span, notes.dated, name, (counter,), count)], False, [standing]
    )


def _lists_several(notes: Notes, phrase: Phrase, words: Sequence[Token]) -> bool:
    """Wounds of different kinds, joined by «и», are those that he has by now."""
    return not counters_of(words) and any(t.type == "AND" for t in notes.statement.over(phrase))


def _is_anothers(notes: Notes, phrase: Phrase) -> bool:
    """Whether its clause names no fighter, and may have another subject, time or place."""
    statement = notes.statement
    if notes.spoken_of or any(token.type in PEOPLE for token in statement.clause(phrase)):
        return False
    is_of_this_fight = statement.has("NAME", "SELF", "YOU", "ROUND") and not phrase.has("NOUN")
    return not (statement.is_whole(phrase) or is_of_this_fight)


def _is_level(notes: Notes, phrase: Phrase, number: Token) -> bool:
    """«У Поля два лёгких, дальше −3» tells what he has, as «Полю два лёгких» does not."""
    is_counted = phrase.rule == "hurt_tersely" and number.type == "NUMBER"
    is_held = phrase.has("OWNER", "WHO") or (number.value > 1 and not phrase.has(*ABOUT))
    return is_counted and is_held and not notes.statement.says("MORE")


def _may_recall(notes: Notes) -> bool:
    statement = notes.statement
    return statement.has("OWNER", "SIGNED", "REMAIN", "WITH") or not statement.is_covered


def _signed_amount(notes: Notes, phrase: Phrase, id_: str) -> Token | None:
    """«Хиты −5» and «штраф +2» give an amount, while «среднее ранение −5» gives its penalty."""
    signed = phrase.one("CHANGE", "RISE")
    is_amount = signed and (signed.value > 0 or may_fall(notes.system.counters[id_]))
    return signed if signed and is_amount and not signed.depth else None


def _why_no_claim(notes: Notes, phrase: Phrase, is_missed: bool) -> str | None:
    """A miss that names nobody, beside a check or another's wound, is about something else."""
    statement = notes.statement
    is_unowned = all(token.type == "WORD" for token in phrase.all(*ABOUT, *AGAINST))
    if not notes.rolls:
        return "preface"
    if is_missed and is_unowned and statement.of("listed", *HURTS):
        return "reminder"
    return "story" if is_unowned and _is_anothers(notes, phrase) else None


def _is_run_out(notes: Notes, phrase: Phrase, id_: str) -> bool:
    """Of a counter that falls, a zero is what is left of it, unless the word is that of a loss."""
    is_level = any(word.ids("counter") for word in phrase.all("ANY_HURT"))
    return is_level and phrase.has("ZERO") and may_fall(notes.system.counters[id_])


def _is_of_all(notes: Notes, phrase: Phrase, is_missed: bool) -> bool:
    """«Без ран» with no name is about everyone, unless a player may be speaking for himself."""
    statement = notes.statement
    is_neither = statement.tokens[0].type == "NOT" and len(statement.names) == len(notes.roster)
    if is_neither or statement.has("EVERYONE", "NOBODY"):
        return True
    is_own = not statement.is_covered and (
        notes.is_signed or (phrase.has("UNHURT") and statement.says("STRANGER"))
    )
    return not (statement.has(*PEOPLE) or notes.in_table or is_missed or is_own)
