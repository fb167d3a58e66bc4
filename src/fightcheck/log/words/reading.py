"""A sentence read with one fight's words and names."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fightcheck.log.words.clauses import Clause, clauses_of
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.parts import Part, parse
from fightcheck.log.words.roster import Mention, Roster
from fightcheck.log.words.scanner import Token, Words
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.vocabulary import Vocabulary

_TELLING = frozenset(
    {"NUMBER", "SIGNED", "PAIR", "DIE", "CODE", "STEP", "ROUND", "FIGHT", "BUTTON", "BAR"}
    | {"JOIN", "LEAVE", "VERSUS", "WIN", "WINNER", "LOSE", "TIE", "OUT", "UNHURT", "MISS", "AHEAD"}
)
_SHORT = 12


class Reading(NamedTuple):
    """`unknown` counts the words that mean nothing here, and so tells story from record."""

    sentence: Sentence
    tokens: Sequence[Token]
    types: frozenset[str]
    unknown: int
    parts: Sequence[Part]
    clauses: Sequence[Clause]
    has_brackets: bool

    def has(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    @property
    def is_hedged(self) -> bool:
        return self.has("IF", "HEDGE", "INTENT", "QUERY")

    @property
    def is_speech(self) -> bool:
        """Whether a character says it: its line opens with a dash, and it is no bare list item."""
        return self.unknown > 0 and self.sentence.line.text.startswith(("-", "–", "—"))


_Parsed = tuple[Sequence[Token], frozenset[str], int, Sequence[Part], Sequence[Clause], bool]


def read(sentence: Sentence, vocabulary: Vocabulary, roster: Roster) -> Reading:
    """A long sentence with no number and no word of a result or an action is skipped,
    unless it opens with a name, and so tells whose roll comes next."""
    words = sentence.words
    if len(words) > _SHORT and sentence.types.isdisjoint(_TELLING):
        starts = (match for word in words for match in vocabulary.starting(word.key))
        has_subject = not sentence.author and any(not m.at for m in roster.mentions(words[:4]))
        if not (has_subject or any(vocabulary.is_telling(match) for match in starts)):
            return Reading(sentence, (), frozenset(), len(words), (), (), False)
    return Reading(sentence, *_read_words(words, vocabulary, roster.mentions(words)))


def reading_of(sentence: Sentence, tokens: Sequence[Token]) -> Reading:
    return Reading(sentence, *_parsed(tokens))


@lru_cache(maxsize=8192)
def _read_words(words: Words, vocabulary: Vocabulary, mentions: tuple[Mention, ...]) -> _Parsed:
    return _parsed(lex(words, vocabulary, mentions))


def _parsed(tokens: Sequence[Token]) -> _Parsed:
    types = [token.type for token in tokens]
    parts = parse(tokens)
    has_brackets = any(token.depth for token in tokens)
    return tokens, frozenset(types), types.count("WORD"), parts, clauses_of(parts), has_brackets
