"""Follows which round a sentence is in, or speaks of."""

from fightcheck.log.notes import Notes
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import CLAIMS

NUMBERING = ("PLACE", "STEP", "NTH_ROUND")
_SKIPPED = 5


def starts_round(notes: Notes, phrase: Phrase) -> bool:
    """Whether a round's number starts that round, or only dates its sentence: «взяла 2 раунд»."""
    statement = notes.statement
    is_rolled, has_numbers = bool(statement.plain_rolls), bool(statement.of(*ROLLS))
    if phrase.has("NTH_ROUND"):
        return phrase.first <= 2 and has_numbers
    if phrase.has("STEP"):
        return notes.steps_are_rounds and (is_rolled or not notes.is_story)
    if is_rolled or phrase.rule != "mark":
        return is_rolled
    if statement.has("OVER"):
        return False
    after = statement.after(phrase)
    if phrase.first == 0 and (phrase.terminals[0] != "PLACE" or not after or after.lead):
        return True
    is_claimed = any(claim.last < phrase.first for claim in statement.of(*CLAIMS))
    is_told = notes.is_story or is_claimed or statement.has("NAME", "SCORE")
    return statement.mood(phrase) == "fact" and (has_numbers or not is_told)


def with_label_first(phrases: list[Phrase]) -> list[Phrase]:
    """A roll may be labelled with its round afterwards: «7+3=10 (раунд 2)», «Reason: раунд 2»."""
    is_last = len(phrases) > 1 and phrases[-1].rule == "mark" and phrases[-2].rule in ROLLS
    is_label = is_last and phrases[-1].tokens[0].lead.endswith(("(", ":"))
    return [phrases[-1], *phrases[:-1]] if is_label else phrases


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
    notes.enter_round(number)
    goes_on = notes.speaker and notes.statement.plain_rolls
    if notes.sentence.author is None and not (keeps_subject or goes_on):
        notes.narrator = notes.speaker or notes.narrator
        notes.subject = notes.speaker = None
