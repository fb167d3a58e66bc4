"""What the numbers of a phrase are by themselves, whichever fight they stand in."""

from fightcheck.log.syntax.phrases import Phrase

ROLLS = ("roll", "sequel", "listed", "shown")
FACES = ("PIPS", "FACE_NOUN", "ADDED_PIPS")
ADDENDS = ("ADDEND", "AMOUNT", "AMOUNT_OF", "AMOUNT_NOUN")
NUMBERS = (*FACES, *ADDENDS, "SUM", "SECOND", "LISTED")


def is_figure(phrase: Phrase) -> bool:
    """Whether its numbers are all in words, and so likely a figure of speech."""
    return all(token.is_word for token in phrase.all(*NUMBERS))


def is_plain_roll(phrase: Phrase) -> bool:
    """Whether it is a roll among any words: a whole sum, or a face that is called one."""
    if phrase.rule not in ROLLS or phrase.rule == "shown":
        return phrase.rule in ("shown", "button")
    if phrase.has("CODE", "DIE"):
        return True
    is_exact = not is_figure(phrase) or any("FACE_NOUN" in t.classes for t in phrase.tokens)
    is_cast = phrase.has("FACE_NOUN") and phrase.has("ROLL")
    if is_cast or (phrase.has("FACE", "ON_DIE", "FACE_OF") and is_exact):
        return True
    is_added_to = phrase.has("SUM") or any(token.value > 0 for token in phrase.all("ADDEND"))
    is_totalled = phrase.has_part("total") and not phrase.has("IN_TOTAL")
    is_spelled = is_figure(phrase) or (phrase.has("FACE_NOUN") and not phrase.has(*ADDENDS))
    is_told = not is_spelled or is_totalled or phrase.has("FACE", "ROLL", "PLUS")
    return phrase.has(*FACES, "SECOND") and is_added_to and is_told
