"""Tells a roll from story and chat that merely hold a number."""

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.rolls.throws import ADDENDS, FACES
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.statement import CLAIMS, ROLLS
from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.vocabulary import of_systems

NUMBERS = (*FACES, *ADDENDS, "SUM", "SECOND", "LISTED")
_LARGEST = 999
_TOTALS_A_DIE = 5
"""A bare number above this many times the dice is no total."""
_RECENT = 6
_LEADING = ("KIND", "LATE_KIND", "KIND_VERB", "ROLL", "VERSUS", "CHECK")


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
    is_told = not is_figure(phrase) or is_totalled or phrase.has("FACE", "ROLL", "PLUS")
    return phrase.has(*FACES, "SECOND") and is_added_to and is_told


def is_thrown(notes: Notes, phrase: Phrase) -> bool:
    """Whether it may tell of dice that were thrown. A sum that may not is left to the ledger."""
    statement, mood = notes.statement, notes.statement.mood(phrase)
    if _is_too_large(notes, phrase):
        if not (is_plain_roll(phrase) or phrase.has("KIND", "ROLLER") or notes.in_table):
            notes.ignore(phrase, "quantity")
        return False
    is_choice = statement.has("OR") and not phrase.has("EQUAL") and mood != "supposition"
    if is_choice or (is_figure(phrase) and statement.has("IF") and not phrase.has("SUM")):
        return False
    is_plain = is_plain_roll(phrase) or _awaits_die(notes)
    if mood == "fact" or (is_plain and not _is_supposed(notes, phrase)):
        return is_plain or not notes.is_story or _is_set_off(notes, phrase)
    if mood != "hedged" and not phrase.has("EQUAL"):
        notes.ignore(phrase, mood)
    elif is_retold(notes, phrase):
        notes.ignore(phrase, "retelling")
    return False


def is_bare_roll(notes: Notes, phrase: Phrase) -> bool:
    """A number with no sum and no dice is a roll only where nothing else explains it."""
    statement, is_led = notes.statement, _is_led(notes, phrase)
    if notes.in_table:
        return not is_figure(phrase)
    if _earns_reroll(notes, phrase):
        return True
    if phrase.has("ADDEND") and not phrase.has("SUM") and not statement.is_whole(phrase):
        return False
    if is_figure(phrase):
        first, *others = phrase.all(*NUMBERS)
        is_counting = first.value < 3 and not (phrase.has("FACE_NOUN") or others)
        return is_led and not (statement.unknown or is_counting or statement.of(*CLAIMS))
    if notes.writes_sums and not phrase.has(*FACES):
        is_purposed = phrase.has("KIND") and (_is_set_off(notes, phrase) or not statement.unknown)
        return is_purposed or (is_led and stands_alone(notes))
    is_of_sheet = notes.sheet_line is notes.sentence.line and phrase.tokens[0].depth > 0
    if is_of_sheet or (not (notes.rolls or notes.round) and _is_of_header(notes, phrase, is_led)):
        return False
    if not statement.unknown:
        return is_led or not statement.of(*CLAIMS)
    return _is_set_off(notes, phrase) or (
        is_led and not (notes.is_story or counts_things(notes, phrase))
    )


def is_stray(notes: Notes, roll: OpenRoll, phrase: Phrase) -> bool:
    """One number amid chat is only a guess at a roll, where the fighters give their bonuses."""
    if not notes.statement.unknown:
        return False
    is_lone = len(phrase.all(*NUMBERS)) == 1 and not (roll.again or roll.throws[0].dice)
    is_summed = notes.writes_sums and all(r.throws[0].addends for r in notes.last_rolls.values())
    is_usual = roll.kind is None or any(other.kind == roll.kind for other in notes.rolls[-_RECENT:])
    is_announced = phrase.has("ROLL") or "+" in notes.sentence.line.text
    return is_lone and is_summed and is_usual and not (is_announced or _earns_reroll(notes, phrase))


def pass_over(notes: Notes, phrase: Phrase) -> None:
    """Ignores a number that is no roll, if there is a reason to. Else the ledger will doubt it."""
    statement, is_bare = notes.statement, not phrase.has(*FACES, *ADDENDS, "KIND")
    is_nobodys = not any(t.type in ("NAME", "TOTAL", "ROLL", "EQUALS") for t in phrase.tokens)
    is_void = not any(token.value for token in phrase.all(*NUMBERS))
    if is_figure(phrase):
        notes.ignore(phrase, "figure")
    elif is_bare and not notes.rolls and (statement.unknown or statement.of("item")):
        notes.ignore(phrase, "preface")
    elif is_retold(notes, phrase) and (notes.writes_sums or is_void):
        notes.ignore(phrase, "retelling")
    elif is_bare and is_nobodys and notes.writes_sums and statement.unknown[1:]:
        notes.ignore(phrase, "chat")


def is_retold(notes: Notes, phrase: Phrase) -> bool:
    """Whether all its numbers are those of the last few rolls."""
    recent = {0}.union(*(roll.numbers for roll in notes.rolls[-_RECENT:]))
    return bool(notes.rolls) and all(abs(t.value) in recent for t in phrase.all(*NUMBERS))


def stands_alone(notes: Notes) -> bool:
    """Whether the sentence is no more than one fighter's numbers."""
    statement = notes.statement
    is_rolls = len(statement.of(*ROLLS, "speaker", "mark", "lead")) == len(statement.phrases)
    named = {name.key for name in statement.names}
    return is_rolls and not statement.unknown and len(named) < 2


def counts_things(notes: Notes, phrase: Phrase) -> bool:
    after = notes.statement.after(phrase)
    return after is not None and after.type in ("WORD", "UNIT") and not after.lead


def _is_too_large(notes: Notes, phrase: Phrase) -> bool:
    largest = max([abs(token.value) for token in phrase.tokens])
    if notes.in_table or phrase.has(*FACES, *ADDENDS, "ROLLER", "KIND", "TOTAL"):
        return largest > _LARGEST
    most = max((count * sides for count, sides in notes.system.dice), default=_LARGEST)
    return largest > min(_LARGEST, _TOTALS_A_DIE * most)


def _is_led(notes: Notes, phrase: Phrase) -> bool:
    """Whether a name, a purpose or «бросок» goes with it."""
    is_named = any(t.type != "PRONOUN" for t in phrase.all("ROLLER", "WHOM", "LATE_NAME"))
    first = notes.statement.tokens[0]
    is_labelled = phrase.first == 1 and not first.classes.isdisjoint(["SPEAKER", "MASTER", "ROLL"])
    return is_named or is_labelled or phrase.has(*_LEADING)


def _is_of_header(notes: Notes, phrase: Phrase, is_led: bool) -> bool:
    """Before the first roll, a number is likelier an age, a title's, or a part of a sheet."""
    is_high = phrase.all(*NUMBERS)[0].value > 3 * notes.dice_of(None)[1]
    is_chat = bool(notes.statement.unknown[1:]) and not phrase.has(*_LEADING, "ROLLER")
    is_loose = is_chat or (phrase.first > 0 and not is_led)
    return bool(notes.statement.of("item")) or is_high or is_loose


def _is_supposed(notes: Notes, phrase: Phrase) -> bool:
    """Whether a sum is a memory or a condition. A hope beside it changes nothing."""
    statement, start = notes.statement, phrase.tokens[0].start
    before = statement.before(phrase)
    is_denied = before is not None and "NEVER" in before.classes and not phrase.has("SUM")
    earlier = (token for token in statement.clause(phrase) if token.start < start)
    return is_denied or any(token.type in ("IF", "HEDGE") for token in earlier)


def _is_set_off(notes: Notes, phrase: Phrase) -> bool:
    """Whether digits end their clause, and follow a bracket, a colon or their purpose."""
    number, after = phrase.all(*NUMBERS)[0], notes.statement.after(phrase)
    is_last = after is None or after.type != "WORD" or bool(after.lead)
    is_purposed = phrase.has("KIND") and not phrase.has("LATE_KIND")
    return is_last and not number.is_word and (is_purposed or number.lead.endswith(("(", "[", ":")))


def _awaits_die(notes: Notes) -> bool:
    """Whether the roll at hand takes several dice, and has been given one."""
    last = notes.roll_at_hand
    return last is not None and last.throws[0].is_bare and notes.dice_of(last.kind)[0] > 1


def _earns_reroll(notes: Notes, phrase: Phrase) -> bool:
    """«Десятка!» is a face if its line goes on to a re-roll, and otherwise only a cheer."""
    is_top = [token.value for token in phrase.all(*NUMBERS)] == [notes.dice_of(None)[1]]
    if not is_top or any(
        r.origin != "typed" for r in notes.rolls[-2:] if r.fighter == notes.subject
    ):
        return False
    words = words_of(notes.sentence.line.text)
    matches = (match for word in words for match in of_systems(notes.system).starting(word.key))
    is_called = any(meaning.role == "again" for match in matches for meaning in match.meanings)
    return is_called or any(word.type == "AGAIN" for word in words)
