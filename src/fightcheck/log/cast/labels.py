"""Names that stand apart from their rolls, as a label before them or a line above."""

from collections.abc import Iterator, Sequence

from fightcheck.log.cast.headings import NAMELIKE
from fightcheck.log.cast.runs import LONGEST, PLAINLY_ROLLED, ROLLING, Candidate
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.sentences import Sentence

_REACH = 12
_SAMPLE = 100


def labels_of(readings: Sequence[Lexed], at: int, roster: Roster) -> Iterator[Candidate]:
    """The name in «Жан: …», when story follows it and then a roll that names nobody."""
    sentence = readings[at].sentence
    words = sentence.words
    end = next((at for at, word in enumerate(words[: LONGEST + 1]) if ":" in word.lead), 0)
    is_alone = len(words) <= LONGEST and _is_posters(readings, at, is_first=not len(roster))
    if is_alone or (len(words) <= LONGEST and sentence.line.text[words[-1].end :].strip() == ":"):
        end = len(words)
    if _heads_line(readings, at):
        yield Candidate(words[0].text, sentence.span())
    if sentence.author or not end or readings[at].tokens[0].type not in NAMELIKE:
        return
    name = sentence.line.text[words[0].start : words[end - 1].end]
    if "EQUALS" in sentence.types and roster.listed(name):
        yield Candidate(name, sentence.span(words[0], words[end - 1]))
    elif all(word.type == "WORD" and word.text[0].isupper() for word in words[:end]):
        ahead = readings[at : at + _REACH]
        roll = next((r for r in ahead if r.has(*PLAINLY_ROLLED) and r.has("NUMBER", "CODE")), None)
        if roll and (roll.tokens[0].type in ROLLING or _is_marked_turn(sentence, roll)):
            yield Candidate(name, sentence.span(words[0], words[end - 1]))


def _is_posters(readings: Sequence[Lexed], at: int, is_first: bool) -> bool:
    """A line of a word or two that heads another line too or, with no name known, a dice code."""
    line = readings[at].sentence.line
    if not (readings[at].types == {"WORD"} and line.text[-1:].isalpha() and line.text.istitle()):
        return False
    others = (r.sentence.line for r in readings[max(0, at - _SAMPLE) : at + _SAMPLE])
    has_code = is_first and any("CODE" in r.types for r in readings[at : at + LONGEST + 1])
    return has_code or any(other is not line and other.text == line.text for other in others)


def _heads_line(readings: Sequence[Lexed], at: int) -> bool:
    """The name in «Жан. Атака 4+3=7.»."""
    sentence, following = readings[at].sentence, readings[at + 1 : at + 2]
    is_word = len(sentence.words) == 1 and readings[at].types == {"WORD"} and not sentence.author
    if not (is_word and sentence.words[0].start == 0 and following):
        return False
    (roll,) = following
    is_rolled = "EQUALS" in roll.types and roll.tokens[0].type == "KIND"
    return is_rolled and roll.sentence.line is sentence.line and "NAME" not in roll.types


def _is_marked_turn(label: Sentence, roll: Lexed) -> bool:
    """«Жан: раунд 1, атака 13+3=16»."""
    opening = [token.type for token in roll.tokens[:4] if token.type != "COMMA"][:3]
    is_marked = len(opening) == 3 and opening[0] == "ROUND" and opening[2] in ROLLING
    return is_marked and roll.sentence.line is label.line
