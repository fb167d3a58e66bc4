"""A sentence with one fight's words and names."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from fightcheck.log.words.lexer import lex
from fightcheck.log.words.roster import Mention, Roster
from fightcheck.log.words.scanner import Token, Words, types_of
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.story import TELLING
from fightcheck.log.words.vocabulary import Vocabulary

_IDLE = frozenset(["FILLER", "IN", "TITLE", "SO", "OWNED", "MORE", "IS", "GRADE", "HERE", "OUT_OF"])


@dataclass(slots=True, eq=False)
class Lexed:
    """`words` are all its tokens. `tokens` and `types` leave out those that change nothing."""

    sentence: Sentence
    words: Words
    tokens: Sequence[Token]
    types: frozenset[str]

    def has(self, *types: str) -> bool:
        return not self.types.isdisjoint(types)

    @property
    def is_mere_story(self) -> bool:
        """Whether the sieve kept it in a post's paragraph only for another system's words."""
        if self.sentence.author is None or self.sentence.stands_apart:
            return False
        return all(t.is_word or t.type == "COMMA" for t in self.tokens) and not any(
            token.meanings or token.depth or token.classes & TELLING for token in self.tokens
        )


_Tokens = tuple[Words, Sequence[Token], frozenset[str]]


def lex_sentence(sentence: Sentence, vocabulary: Vocabulary, roster: Roster) -> Lexed:
    words = _with_signs(sentence, vocabulary) if vocabulary.signs else sentence.words
    return Lexed(sentence, *_lexed(words, vocabulary, roster.mentions(words)))


def made_of(sentence: Sentence, tokens: Sequence[Token]) -> Lexed:
    return Lexed(sentence, *_sorted_out(tokens))


@lru_cache(maxsize=8192)
def _lexed(words: Words, vocabulary: Vocabulary, mentions: tuple[Mention, ...]) -> _Tokens:
    return _sorted_out(lex(words, vocabulary, mentions))


def _sorted_out(words: Sequence[Token]) -> _Tokens:
    tokens = [word for word in words if word.type not in _IDLE or "CORRECTS" in word.classes]
    return tuple(words), tokens, types_of(tokens)


def _with_signs(sentence: Sentence, vocabulary: Vocabulary) -> Words:
    """The scanner passes over pictograms, but a spec may have one for a word: «♥»."""
    text, words = sentence.line.text, sentence.words
    if not words or vocabulary.signs.isdisjoint(text):
        return words
    starts = {word.start for word in words}
    signs = [
        Token("WORD", text[at], text[at], at, at + 1, classes=frozenset(["WORD"]))
        for at in range(max(0, words[0].start - 3), min(len(text), words[-1].end + 2))
        if text[at] in vocabulary.signs and at not in starts
    ]
    return tuple(sorted([*words, *signs], key=lambda token: token.start))
