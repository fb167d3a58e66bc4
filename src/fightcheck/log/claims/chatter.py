"""Takes the small talk from around a terse result: «Побеждает Тень, с чем её и поздравляем…».

Counted with the result, its unknown words would make the whole sentence pass for story.
"""

from collections.abc import Sequence

from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_IN_CHATTER = frozenset(
    {"WORD", "COMMA", "AND", "FOR", "AT", "WITH", "OWNER", "OWNED", "PRONOUN", "UNIT", "IDLE"}
    | {"SELF", "YOU", "EVERYONE", "HEADING", "CAPTION"}
)
_AFTERWARDS = _IN_CHATTER | {"INTENT", "NOT"}
"""These may follow a result and leave it standing. Before it, they would not."""
_CHATTY = 3
_LONGEST_LINE = 220


def without_chatter(reading: Reading) -> list[Token]:
    """What is left must have one unknown word at most, and the line be no paragraph."""
    tokens = reading.tokens
    if reading.unknown < _CHATTY or len(reading.sentence.line.text) > _LONGEST_LINE:
        return list(tokens)
    kept = _without_tail(_without_preamble(tokens))
    return list(kept if _unknown(kept) <= 1 else tokens)


def _without_preamble(tokens: Sequence[Token]) -> Sequence[Token]:
    """«Вот и дождались мы развязки: …»."""
    for at, token in enumerate(tokens):
        if ":" in token.lead and _unknown(tokens[:at]) >= _CHATTY:
            return tokens[at:]
        if token.type not in _IN_CHATTER:
            break
    return tokens


def _without_tail(tokens: Sequence[Token]) -> Sequence[Token]:
    last = max((at for at, token in enumerate(tokens) if token.type not in _AFTERWARDS), default=0)
    end = next((at for at in range(last, len(tokens)) if tokens[at].type == "COMMA"), len(tokens))
    return tokens[:end] if end and _unknown(tokens[end:]) >= _CHATTY else tokens


def _unknown(tokens: Sequence[Token]) -> int:
    return sum(token.type == "WORD" for token in tokens)
