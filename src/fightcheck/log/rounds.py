"""Follows which round a sentence is in, or speaks of."""

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.evidence import is_plain_roll
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.statement import CLAIMS, ROLLS

NUMBERING = ("PLACE", "STEP", "NTH_ROUND")
_SKIPPED = 5


def starts_round(notes: Notes, phrase: Phrase) -> bool:
    """Whether a round's number starts that round, or only dates its sentence: «взяла 2 раунд»."""
    statement = notes.statement
    is_rolled = any(map(is_plain_roll, statement.phrases))
    has_numbers = bool(statement.of(*ROLLS))
    if phrase.has("NTH_ROUND"):
        return phrase.first <= 2 and has_numbers
    if phrase.has("STEP"):
        is_sheet = bool(statement.of("item")) and not has_numbers
        return notes.steps_are_rounds and (is_rolled or not notes.is_story) and not is_sheet
    if is_rolled or phrase.rule != "mark":
        return is_rolled
    return (
        _heads_sentence(notes, phrase)
        or _is_bare(notes, phrase)
        or (has_numbers and not notes.is_story)
    )


def is_out_of_reach(notes: Notes, number: int) -> bool:
    """Whether no round so far on can have begun, so that the number is something else."""
    last = notes.rolls[-1].round if notes.rolls else None
    return bool(notes.rolls) and number > (last or len(notes.rolls)) + _SKIPPED


def dates_sentence(notes: Notes, phrase: Phrase) -> bool:
    """A line's number dates nothing, nor does «во втором» outside a claim."""
    is_claim = bool(notes.statement.of(*CLAIMS)) and not notes.is_story
    return phrase.has("PLACE") or (phrase.has("NTH_ROUND") and is_claim)


def enter_round(notes: Notes, number: int, keeps_subject: bool) -> None:
    """In plain text a new round ends the last speaker's turn, unless he goes on to roll in it."""
    statement = notes.statement
    notes.enter_round(number)
    goes_on = any(map(is_plain_roll, statement.phrases)) or (
        statement.unknown and not statement.has("NAME")
    )
    if notes.sentence.author is None and not (keeps_subject or (notes.speaker and goes_on)):
        notes.narrator = notes.speaker or notes.narrator
        notes.subject = notes.speaker = None


def _heads_sentence(notes: Notes, phrase: Phrase) -> bool:
    """«Раунд 2» heads anything, while «второй раунд выдался трудным» is story."""
    statement, after = notes.statement, notes.statement.after(phrase)
    is_set_off = phrase.terminals[0] != "PLACE" or after is None or bool(after.lead)
    is_counted = phrase.tokens[0].type == "NUMBER" and phrase.tokens[0].is_word
    if is_counted or statement.has("OVER"):
        return False
    return phrase.first == 0 and (is_set_off or not statement.unknown)


def _is_bare(notes: Notes, phrase: Phrase) -> bool:
    """In «никто не ранен, идём на второй круг» the result is not that of the round named."""
    statement = notes.statement
    is_after_claim = any(claim.last < phrase.first for claim in statement.of(*CLAIMS))
    if not notes.sentence.stands_apart and phrase.tokens[0].type == "NUMBER":
        return False
    is_told = statement.unknown[1:] or statement.has("NAME", "OVER", "SCORE") or is_after_claim
    return not is_told and statement.mood(phrase) == "fact"
