"""The lexer's last step: what a number is, which depends on the tokens next to it.

A dash is a minus in «12 - 5 = 7» and none in «Тень - 7»; «2 раунд» is the second round.
"""

from dataclasses import replace
from itertools import takewhile

from fightcheck.log.words.scanner import Token

_DASHES = ("-", "–", "—")
_NUMBERS = ("NUMBER", "SIGNED")
_INSIDE_SUM = frozenset(["TRAIT", "COUNTER", "OPTION", "WORD", "FOR", "BONUS", "PLUS", "MINUS"])
_IN_LABELS = frozenset(["TRAIT", "COUNTER", "OPTION", "WORD", "FOR"])
_NO_SUM_AFTER = frozenset(["ROUND", "EQUALS", "TOTAL", "RESULT", "TRAIT"])
_BEFORE_ORDINAL = frozenset(["", "WIN", "LOSE", "TAKE", "TOTAL", "AT"])
_ENDS_SUM = frozenset(["COMMA", "BAR", "KIND", "NAME"])
_TOTALS = frozenset(["EQUALS", "TOTAL"])
_NOUN_ENDINGS = ("ка", "ку", "кой", "ки", "ца", "цу", "цей", "цы")
_REACH = 12
_NOTHING = Token("", "", "", 0, 0)


def settle_numbers(tokens: list[Token]) -> list[Token]:
    settled: list[Token] = []
    start: Token | None = None
    for index, token in enumerate(tokens := _with_places_settled(tokens)):
        if token.type == "EQUALS" and start is None and _names_value(settled):
            continue
        if token.type == "EQUALS" and _leads_to_bonus(tokens[index + 1 : index + 3]):
            continue
        if token.type == "TOTAL" and [t.type for t in tokens[index + 1 : index + 3]] == [
            "NUMBER",
            "UNIT",
        ]:
            continue
        if token.type not in _NUMBERS:
            is_inside = token.type in _INSIDE_SUM or (token.type == "FACE" and token.depth)
            start = start if is_inside else None
            settled.append(_word(token, settled, tokens, index))
            continue
        ahead = tokens[index + 1 : index + _REACH]
        if token.type == "NUMBER" and settled and _is_aside(token, settled, ahead):
            del settled[len(settled) - (settled[-1].type == "BAR") :]
            continue
        token = _with_sign_word(token, settled)
        before = settled[-1] if settled else _NOTHING
        if _follows_its_sum(token, settled):
            settled.append(replace(token, type="EQUALS"))
            before, start = settled[-1], None
        if _starts_clause(token, settled, ahead):
            settled.append(replace(token, type="COMMA"))
            before, start = _NOTHING, None
        token = _retyped(token, before, ahead, start)
        start = None if before.type in _NO_SUM_AFTER and not start else start or token
        settled.append(token)
    return settled


def is_face_noun(token: Token) -> bool:
    """«Шестёрка» and «единица» name a die's face, where «шесть» may count anything."""
    return token.type == "NUMBER" and token.key.endswith(_NOUN_ENDINGS)


def _with_places_settled(tokens: list[Token]) -> list[Token]:
    """The 2 of «2: Тень 5+3=8» numbers the line, and the IV of «сила IV» is a plain number."""
    types = [token.type for token in tokens]
    if types[:4] == ["FIGHT", "NUMBER", "NAME", "NUMBER"] and tokens[2].lead:
        return [replace(tokens[1], type="STEP"), *tokens[2:]]
    if types[:3] == ["NUMBER", "BAR", "NAME"] and tokens[1].text == "/" and "EQUALS" in types:
        return [replace(tokens[0], type="STEP"), *tokens[2:]]
    is_summed = not _TOTALS.isdisjoint(types) or types[2:5] == ["NUMBER", "SIGNED", "NUMBER"]
    is_rolled = types[1:2] == ["NAME"] and is_summed and types[-1] != "NAME"
    if is_rolled and types[2] not in ("COMMA", "VERSUS") and (step := _step(*tokens[:2])):
        return [step, *tokens[1:]]
    if "ORDINAL" not in types or "TRAIT" not in types or "ROUND" in types:
        return tokens
    return [
        replace(token, type="NUMBER")
        if token.type == "ORDINAL"
        and any(t.ids("attribute") for t in tokens[max(0, at - 1) : at + 2])
        else token
        for at, token in enumerate(tokens)
    ]


def _step(first: Token, name: Token) -> Token | None:
    """A line's number, in digits or counted aloud: «раз: …», «два: …»."""
    is_label = ":" in name.lead
    if first.type == "NUMBER" and (first.text.isdecimal() or is_label):
        return replace(first, type="STEP")
    return replace(first, type="STEP", value=1) if first.key == "раз" and is_label else None


def _leads_to_bonus(ahead: list[Token]) -> bool:
    """The first arrow of «5 → +2 → 7»."""
    return [token.type for token in ahead] == ["SIGNED", "EQUALS"]


def _names_value(settled: list[Token]) -> bool:
    """«Бонус = 3» gives the bonus, while «плюс сила = 10» gives the total."""
    kinds = ["", "", *(token.type for token in settled[-2:])]
    return kinds[-1] in ("BONUS", "TRAIT") and kinds[-2] not in ("PLUS", "MINUS", "WITH", "FOR")


def _word(token: Token, settled: list[Token], tokens: list[Token], index: int) -> Token:
    """The few words and marks whose type depends on the numbers beside them."""
    if token.type == "KIND" and _is_suffered(token, settled):
        token = replace(token, type="COUNTER")
    if token.type == "COUNTER":
        return _counter(token, settled, tokens[index + 1 : index + _REACH])
    if token.type == "EQUALS" and token.text != "=" and _points_at_name(tokens[index + 1 :][:2]):
        settled.append(replace(token, type="WIN"))
        return replace(token, type="ROUND")
    if token.type == "INTENT" and [t.type for t in tokens[index + 1 : index + 2]] == ["NUMBER"]:
        return _before_number(token, settled)
    if index == 0 and [t.type for t in tokens[:2]] == ["EQUALS", "NAME"]:
        return replace(token, type="COMMA")
    is_first = index == 0 or (index == 1 and tokens[0].type == "AND")
    if is_first and token.type == "ORDINAL" and _is_short_mark(tokens[index:]):
        return replace(token, type="STEP")
    return token


def _before_number(word: Token, settled: list[Token]) -> Token:
    """«10, потом 6» and «плюс 4, будет 10» say nothing of the future."""
    is_summed = any(token.type in ("SIGNED", "BONUS", "TRAIT") for token in settled[-3:])
    if word.key == "будет" and is_summed and any(token.type == "NUMBER" for token in settled):
        return replace(word, type="TOTAL")
    return replace(word, type="AND") if word.key == "потом" else word


def _is_suffered(word: Token, settled: list[Token]) -> bool:
    """In «получает 3 урона» a word that also names a roll is the counter's."""
    if not (word.ids("loss") or word.ids("counter")):
        return False
    kinds = [token.type for token in settled[-_REACH:] if token.type not in (*_NUMBERS, "NAME")]
    return kinds[-1:] in (["TAKE"], ["DROP"], ["DEAL"]) and {*kinds}.isdisjoint(["DIE", "THROW"])


def _is_aside(number: Token, settled: list[Token], ahead: list[Token]) -> bool:
    """A number that is no value: «бросок 2: 7», «семёркой: 7», «+2 (за 2 союзников)», «3/4 хп»."""
    before, after = settled[-1], ahead[0] if ahead else _NOTHING
    if number.is_word and after.type == "NUMBER" and after.lead and before.type != "SCORE":
        return after.value == number.value and not after.is_word
    if before.type == "HEADING":
        return after.type == "NAME" and not number.lead
    if before.type == "ROLL":
        return after.type == "NUMBER" and bool(after.lead.strip("([")) and ":" not in number.lead
    if before.text == "/":
        return _is_maximum(settled, ahead)
    label = list(takewhile(lambda token: token.type in _IN_LABELS, reversed(settled[-_REACH:])))
    if len(label) == len(settled) or (signed := settled[-len(label) - 1]).type != "SIGNED":
        return False
    if number.depth > signed.depth:
        return any(t.depth > signed.depth and t.type in _IN_LABELS for t in (before, after))
    return before.type == "FOR" and after.type in _IN_LABELS


def _follows_its_sum(signed: Token, settled: list[Token]) -> bool:
    """The total of «(7−9) −2» is below zero, and no further addend."""
    terms = settled[-2:]
    is_summed = [term.type for term in terms if term.depth > signed.depth] == list(_NUMBERS)
    return is_summed and signed.type == "SIGNED" and signed.value == sum(t.value for t in terms) < 0


def _starts_clause(number: Token, settled: list[Token], ahead: list[Token]) -> bool:
    """«Выигрывает раунд (10 против 6)», «ход: 7+3», and the foe's 4 in «Тень 9 - 4 Коготь»."""
    kinds = [token.type for token in settled[-2:]]
    if kinds[-1:] == ["ROUND"]:
        is_sum = ahead and ahead[0].type == "SIGNED" and ahead[0].value >= 0
        is_within = settled[-1].key == "раунде" and (is_sum or not number.value)
        is_set_off = is_within or number.lead.strip("№#")
        return bool(is_set_off and (is_sum or len(settled) > 1))
    is_mirrored = kinds == ["NAME", "NUMBER"] and [token.type for token in ahead] == ["NAME"]
    return is_mirrored and number.lead.endswith(_DASHES)


def _points_at_name(ahead: list[Token]) -> bool:
    """«… → Тень» gives her the round."""
    return [token.type for token in ahead] in (["NAME"], ["NAME", "PAIR"], ["NAME", "COMMA"])


def _is_short_mark(tokens: list[Token]) -> bool:
    """«Во втором у Тени 5+3=8» and «второй: Тень 8» leave out the word «раунд»."""
    if len(tokens) < 3 or tokens[1].type == "ROUND":
        return False
    return tokens[0].key.endswith(("ом", "ем")) or (
        tokens[1].type == "NAME" and bool(tokens[1].lead)
    )


def _is_maximum(settled: list[Token], ahead: list[Token]) -> bool:
    """The second number of «3/4 хп» and of «раунд 2/5»."""
    is_fraction = len(settled) > 1 and settled[-2].type == "NUMBER"
    if is_fraction and len(settled) == 3 and settled[0].type == "ROUND" and not ahead:
        return True
    return is_fraction and "COUNTER" in (t.type for t in (settled[0], *settled[-3:-2], *ahead[:1]))


def _with_sign_word(token: Token, settled: list[Token]) -> Token:
    """Makes one token of «плюс три», «добавляет +1», «минус 5» and the end of «семь да три»."""
    if [t.type for t in settled[-2:]] == ["NUMBER", "CONSENT"] and settled[-1].key == "да":
        settled[-1] = replace(settled[-1], type="PLUS")
    while settled and settled[-1].type in ("PLUS", "MINUS"):
        word = settled.pop()
        value = -abs(token.value) if word.type == "MINUS" else token.value
        token = replace(token, type="SIGNED", value=value, lead=word.lead, depth=word.depth)
    return token


def _retyped(token: Token, before: Token, ahead: list[Token], start: Token | None) -> Token:
    """`start` is the first number of the sum that is open, if one is."""
    after = ahead[0] if ahead else _NOTHING
    if token.type == "SIGNED":
        if start is None and token.value < 0 and after.type == "SIGNED":
            is_face = before.type in ("NAME", "KIND", "NUMBER") and not token.depth
            return replace(token, type="NUMBER", value=-token.value) if is_face else token
        if start is None and after.type == "COUNTER" and _is_amount(token, before, after):
            return replace(token, type="NUMBER")
    elif start and token.lead.endswith(_DASHES):
        is_total = token.value >= start.value and before.type != "NUMBER" and not _has_total(ahead)
        is_total = is_total or (before is not start and token.value == start.value + before.value)
        return token if is_total else replace(token, type="SIGNED", value=-token.value)
    elif after.type == "ROUND" and (before.type in _BEFORE_ORDINAL or ":" in token.lead):
        return replace(token, type="ORDINAL")
    return token


def _is_amount(signed: Token, before: Token, counter: Token) -> bool:
    """«+1 очко» and «−1 хп» move a counter, while «−5 ранение» explains a bonus."""
    if before.type in ("TAKE", "DROP") or (before.type in ("", "NAME") and signed.value > 0):
        return True
    return not counter.ids("label") and len(counter.ids("counter")) == 1 and before.type == "NAME"


def _counter(token: Token, settled: list[Token], ahead: list[Token]) -> Token:
    """In «ранение −5 = 12» a counter labels an addend; in «10: ранение» it is not counted."""
    if ahead and ahead[0].type == "SIGNED" and _has_total(ahead):
        return replace(token, type="TRAIT")
    if token.lead and settled and settled[-1].type == "NUMBER":
        settled.append(replace(token, type="COMMA"))
    return token


def _has_total(ahead: list[Token]) -> bool:
    own = takewhile(lambda token: token.type != "NAME", ahead)
    for token in ahead:
        if token.type in _TOTALS:
            return True
        if token.type in _ENDS_SUM:
            return token.type == "COMMA" and any(t.type == "TOTAL" for t in own)
    return False
