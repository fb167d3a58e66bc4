"""Tries unknown words as a name: the grammar shows whether they would be a fighter's."""

from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import is_figure, is_plain_roll
from fightcheck.log.syntax.statement import Statement
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.scanner import Token

_AS_NAME = frozenset(["NAME", "NOMINATIVE", "UNDECLINED"])


def is_subject(lexed: Lexed, first: Token, last: Token) -> bool:
    """Whether these words would roll, join the fight or own a sheet."""
    start, end = lexed.words.index(first), lexed.words.index(last) + 1
    name = Token("NAME", "", first.text, first.start, last.end, first.lead, classes=_AS_NAME)
    tokens = [*lexed.words[:start], name, *lexed.words[end:]]
    statement = Statement(tokens, "totals")
    is_titled = first.text[0].isupper()
    is_opening = is_titled and first is lexed.tokens[0] and not statement.names[1:]
    if joinings := statement.of("joining"):
        return is_opening or (is_titled and any(name in phrase.tokens for phrase in joinings))
    may_be_described = is_titled and first.type == "WORD" and lexed.has("OPTION", "SIGNED")
    if may_be_described and _has_sheet(Statement(tokens, "opening"), start):
        return True
    for phrase in statement.of("roll", "listed"):
        if name in phrase.tokens:
            return _is_his_roll(statement, phrase, name) or (is_opening and _is_sum(phrase))
    return is_opening and any(map(_is_sum, statement.phrases))


def _has_sheet(statement: Statement, name: int) -> bool:
    item = next((item for item in statement.of("item") if item.first > name), None)
    if item is None or not statement.is_whole(item):
        return False
    between = [token.type for token in statement.tokens[name + 1 : item.first]]
    is_listed = between in (["COMMA"], ["BAR"]) and item.has("OPTION")
    return is_listed or (not between and bool(item.tokens[0].lead))


def _is_his_roll(statement: Statement, roll: Phrase, name: Token) -> bool:
    """He has to stand right by it. A bare number is a roll only with no story around."""
    is_other = name in roll.all("FOES", "LATE_FOES") or any(
        token.type in ("WORD", "MASTER") or (token.type == "NAME" and token is not name)
        for token in statement.over(roll)
    )
    if is_other or (name in roll.all("LATE_NAME") and not roll.has("OWNER")):
        return False
    is_count = statement.has("REMAIN") or is_figure(roll) or statement.is_before_noun(roll)
    is_fact = statement.mood(roll) == "fact" and not statement.is_prose
    return is_plain_roll(roll) or (is_fact and not is_count)


def _is_sum(phrase: Phrase) -> bool:
    is_cued = phrase.has("CODE", "DIE", "ADDEND") or phrase.has_part("face", "total")
    return is_cued and is_plain_roll(phrase)
