"""Names that start like a stem of the general words: «Дракон» is no «драка»."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fightcheck.log.words.roster import keys_of
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import cases
from fightcheck.log.words.vocabulary import general

_ROLLING = frozenset(["NUMBER", "DIE", "CODE"])
_JOINERS = frozenset(["VERSUS", "AND", "COMMA"])


def free_names(sentences: Sequence[Sentence]) -> None:
    """Makes a plain word of one that stands as a fighter in a line-up, and also rolls."""
    listed = {word.key for s in sentences if "VERSUS" in s.types for word in _in_line_up(s.words)}
    if not listed:
        return
    rollers = {
        s.words[0].key
        for s in sentences
        if not s.types.isdisjoint(_ROLLING) and "VERSUS" not in s.types
    }
    rollers |= {key for author in {s.author for s in sentences} for key in keys_of(author or "")}
    forms = {form for key in rollers if not listed.isdisjoint(cases(key)) for form in cases(key)}
    for sentence in sentences if forms else ():
        if any(word.key in forms for word in sentence.words):
            words = (replace(w, type="WORD") if w.key in forms else w for w in sentence.words)
            sentence.reword(tuple(words))


def _in_line_up(words: Sequence[Token]) -> Iterator[Token]:
    """The capitalised words that fit a stem, and have a joiner or nothing on either side."""
    outside = [word for word in words if not word.depth]
    for before, word, after in zip([None, *outside], outside, [*outside[1:], None], strict=False):
        is_alone = all(other is None or other.type in _JOINERS for other in (before, after))
        if is_alone and word.type != "WORD" and word.text.istitle():
            matches = general().matches([word.key], 0)
            if matches and matches[0].pattern[0].endswith("*"):
                yield word
