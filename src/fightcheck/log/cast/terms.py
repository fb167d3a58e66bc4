"""What the players agree on for the whole fight: «дерёмся до 5», «турнир»."""

from fightcheck.log.notes import Notes
from fightcheck.log.syntax.phrases import Phrase


def note_term(notes: Notes, phrase: Phrase, in_header: bool) -> None:
    """Terms come from a header or an agreement. Those of story and of a question are none."""
    statement, number = notes.statement, phrase.one("VALUE")
    meaning = next(meaning for meaning in phrase.tokens[0].meanings if meaning.role == "term")
    mood, is_counted = statement.mood(phrase), phrase.has("ROUNDS", "POINT", "AGREE", "VICTORY")
    is_agreed = statement.has("AGREE", "FIGHT", "WIN", "COUNTER") and not notes.is_story
    is_stated = in_header or is_agreed or statement.is_covered or (is_counted and not notes.rolls)
    is_asked = statement.has("QUERY") and not statement.has("AGREE", "COUNTER")
    if is_asked or (mood in ("denial", "supposition") and statement.has("IF", "NOT")):
        notes.ignore(phrase, "supposition")
    elif not is_stated or (number is None and notes.rolls and not in_header):
        notes.ignore(phrase, "story")
    elif number is None or number.value >= (notes.system.terms[meaning.id].minimum or 0):
        notes.terms[meaning.id] = number.value if number else meaning.value or False
        notes.account(phrase, "line-up")
