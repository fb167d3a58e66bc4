"""Tells a roll from story and chat that merely hold a number."""

from fightcheck.log.notes import Notes
from fightcheck.log.rolls.open_roll import OpenRoll
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ADDENDS, FACES, NUMBERS, ROLLS, is_figure
from fightcheck.log.syntax.statement import CLAIMS
from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.vocabulary import of_systems

_LARGEST = 999
_TOTALS_A_DIE = 5
"""A bare number above this many times the dice is no total."""
_COUNTING = 2
"""A number in words up to this only counts things."""
_RECENT = 6
_LEADING = ("KIND", "LATE_KIND", "KIND_VERB", "ROLL", "VERSUS", "CHECK")


def is_thrown(notes: Notes, phrase: Phrase) -> bool:
    """Whether it may tell of dice that were thrown. A sum that may not is left to the ledger."""
    statement, mood = notes.statement, notes.statement.mood(phrase)
    is_plain = phrase in statement.plain_rolls
    if _is_too_large(notes, phrase):
        if not (is_plain or phrase.has("KIND", "ROLLER") or notes.in_table):
            notes.ignore(phrase, "quantity")
        return False
    is_choice = statement.has("OR") and not phrase.has("EQUAL") and mood != "supposition"
    if is_choice or (statement.has("IF") and is_figure(phrase)):
        return False
    is_plain = is_plain or _awaits_die(notes)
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
    if is_figure(phrase):
        return is_led and statement.is_covered and phrase.all(*NUMBERS)[0].value > _COUNTING
    if notes.writes_sums and not phrase.has(*FACES):
        is_purposed = phrase.has("KIND") and (_is_set_off(notes, phrase) or statement.is_covered)
        return is_purposed or (is_led and stands_alone(notes))
    is_chat = not (statement.is_covered or phrase.has(*_LEADING, "ROLLER"))
    is_loose = is_chat or (phrase.first > 0 and not is_led)
    is_of_sheet = notes.sheet_line is notes.sentence.line and phrase.tokens[0].depth > 0
    if is_of_sheet or (not (notes.rolls or notes.round) and (is_loose or statement.of("item"))):
        return False
    if statement.is_covered:
        return is_led or not statement.of(*CLAIMS)
    is_summed = phrase.has("SUM") or not phrase.has("ADDEND")
    is_told = is_led and not (notes.is_story or statement.is_before_noun(phrase))
    return is_summed and (is_told or _is_set_off(notes, phrase))


def is_stray(notes: Notes, roll: OpenRoll, phrase: Phrase) -> bool:
    """One number amid chat is only a guess at a roll, where the fighters give their bonuses."""
    if notes.statement.is_covered or phrase.all(*NUMBERS)[1:] or roll.again:
        return False
    is_summed = notes.writes_sums and all(r.throws[0].addends for r in notes.last_rolls.values())
    is_usual = roll.kind is None or any(other.kind == roll.kind for other in notes.rolls[-_RECENT:])
    is_announced = phrase.has("ROLL") or "+" in notes.sentence.line.text
    return is_summed and is_usual and not (is_announced or _earns_reroll(notes, phrase))


def pass_over(notes: Notes, phrase: Phrase) -> None:
    """Ignores a number that is no roll, if there is a reason to. Else the ledger will doubt it."""
    statement, is_bare = notes.statement, not phrase.has(*FACES, *ADDENDS, "KIND")
    is_nobodys = not any(t.type in ("NAME", "TOTAL", "ROLL", "EQUALS") for t in phrase.tokens)
    is_amid_words = not statement.is_covered or statement.of("item")
    if is_figure(phrase):
        notes.ignore(phrase, "figure")
    elif is_bare and not notes.rolls and (is_nobodys or notes.is_story) and is_amid_words:
        notes.ignore(phrase, "preface")
    elif notes.writes_sums and is_retold(notes, phrase):
        notes.ignore(phrase, "retelling")
    elif notes.writes_sums and is_bare and is_nobodys and not statement.is_covered:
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
    return is_rolls and statement.is_covered and len(named) < 2


def _is_too_large(notes: Notes, phrase: Phrase) -> bool:
    largest = max([abs(token.value) for token in phrase.tokens])
    if notes.in_table or phrase.has(*FACES, *ADDENDS, "ROLLER", "KIND", "TOTAL"):
        return largest > _LARGEST
    most = max((count * sides for count, sides in notes.system.dice), default=_LARGEST)
    return largest > min(_LARGEST, _TOTALS_A_DIE * most)


def _is_led(notes: Notes, phrase: Phrase) -> bool:
    """Whether a name, a purpose or «бросок» goes with it."""
    is_named = any(t.type != "PRONOUN" for t in phrase.all("ROLLER", "WHOM", "LATE_NAME"))
    is_labelled = phrase.first == 1 and notes.statement.tokens[0].type in ("MASTER", "ROLL")
    return is_named or is_labelled or phrase.has(*_LEADING)


def _is_supposed(notes: Notes, phrase: Phrase) -> bool:
    """Whether a sum is a memory or a condition. A hope beside it changes nothing."""
    earlier = (t for t in notes.statement.clause(phrase) if t.start < phrase.tokens[0].start)
    return any(token.type in ("IF", "HEDGE") for token in earlier)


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
    if not is_top or any(roll.origin != "typed" for roll in notes.rolls[-1:]):
        return False
    words = words_of(notes.sentence.line.text)
    matches = (match for word in words for match in of_systems(notes.system).starting(word.key))
    is_called = any(meaning.role == "again" for match in matches for meaning in match.meanings)
    return is_called or any(word.type == "AGAIN" for word in words)
