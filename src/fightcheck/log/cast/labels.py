"""Names that stand apart from their rolls, as a label before them or a line above."""

from collections.abc import Iterator, Sequence

from fightcheck.log.cast.headings import NAMELIKE
from fightcheck.log.cast.runs import LONGEST, PLAINLY_ROLLED, ROLLING, Candidate
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.roster import Roster

_REACH = 12
_SAMPLE = 100


def labels_of(passage: Sequence[Lexed], at: int, roster: Roster) -> Iterator[Candidate]:
    """The name in «Жан: …», when story follows it and then a roll that names nobody."""
    sentence = passage[at].sentence
    words = sentence.words
    end = next((at for at, word in enumerate(words[: LONGEST + 1]) if ":" in word.lead), 0)
    is_alone = len(words) <= LONGEST and _is_posters(passage, at, is_first=not len(roster))
    if is_alone or (len(words) <= LONGEST and sentence.line.text[words[-1].end :].strip() == ":"):
        end = len(words)
    if _heads_line(passage, at):
        yield Candidate(words[0].text, sentence.span())
    if sentence.author or not end or passage[at].tokens[0].type not in NAMELIKE:
        return
    name = sentence.line.text[words[0].start : words[end - 1].end]
    if "EQUALS" in sentence.types and roster.listed(name):
        yield Candidate(name, sentence.span(words[0], words[end - 1]))
    elif all(word.type == "WORD" and word.text[0].isupper() for word in words[:end]):
        ahead = passage[at : at + _REACH]
        roll = next((r for r in ahead if r.has(*PLAINLY_ROLLED) and r.has("NUMBER", "CODE")), None)
        if roll and roll.tokens[0].type in {*ROLLING, "ROUND"}:
            yield Candidate(name, sentence.span(words[0], words[end - 1]))


def _is_posters(passage: Sequence[Lexed], at: int, is_first: bool) -> bool:
    """A line of a word or two that heads another line too or, with no name known, a dice code."""
    line = passage[at].sentence.line
    if not (passage[at].types == {"WORD"} and line.text[-1:].isalpha() and line.text.istitle()):
        return False
    others = (r.sentence.line for r in passage[max(0, at - _SAMPLE) : at + _SAMPLE])
    has_code = is_first and any("CODE" in r.types for r in passage[at : at + LONGEST + 1])
    return has_code or any(other is not line and other.text == line.text for other in others)


def _heads_line(passage: Sequence[Lexed], at: int) -> bool:
    """The name in «Жан. Атака 4+3=7.»."""
    sentence, following = passage[at].sentence, passage[at + 1 : at + 2]
    is_word = len(sentence.words) == 1 and passage[at].types == {"WORD"} and not sentence.author
    if not (is_word and sentence.words[0].start == 0 and following):
        return False
    (roll,) = following
    is_rolled = "EQUALS" in roll.types and roll.tokens[0].type == "KIND"
    return is_rolled and roll.sentence.line is sentence.line and "NAME" not in roll.types
