"""Rewrites a sentence's tokens into the plain form that the grammar knows."""

from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from fightcheck.log.claims.chatter import without_chatter
from fightcheck.log.claims.tallies import with_plain_tally
from fightcheck.log.draft import Draft
from fightcheck.log.rolls import asides
from fightcheck.log.rolls.pools import with_pips
from fightcheck.log.words.numbers import is_face_noun
from fightcheck.log.words.reading import Reading, reading_of
from fightcheck.log.words.scanner import Token, dice_of
from fightcheck.log.words.spelling import fold
from fightcheck.rules.model import System

_PERCENTILE = 100
_IN_REASONS = ("MASTER", "AT", "WITH", "COMMA", "AND", "PRONOUN")
_BONUS_FIRST = (["BONUS", "PLUS", "FACE"], ["TRAIT", "PLUS", "FACE"])


def restated(draft: Draft, reading: Reading) -> Reading:
    """The same reading, if there is nothing to rewrite."""
    is_result = draft.last_rolls and not (reading.is_speech or reading.has("EQUALS", "CODE"))
    tokens = without_chatter(reading) if is_result else list(reading.tokens)
    has_numbers = "NUMBER" in reading.types and "CODE" not in reading.types
    if has_numbers:
        tokens = _with_plain_addends(reading, _without_asides(draft, reading, tokens))
    tokens = with_plain_tally(draft, reading, tokens)
    if has_numbers:
        tokens = _with_plain_dice(draft.system, reading, tokens)
    return reading if tokens == list(reading.tokens) else reading_of(reading.sentence, tokens)


def _without_asides(draft: Draft, reading: Reading, tokens: list[Token]) -> list[Token]:
    types, system = reading.types, draft.system
    if (1, _PERCENTILE) in system.dice:
        tokens = [replace(t, value=_PERCENTILE) if t.text == "00" else t for t in tokens]
    if asides.targets_of(system):
        tokens = asides.without_targets(draft, tokens)
    if "TIMES" in types:
        tokens = asides.without_multipliers(system, tokens)
    if "SIGNED" in types and (reading.has_brackets or reading.unknown):
        tokens = asides.without_ranges(tokens)
    if {"WITH", "AT"} <= types:
        tokens = asides.without_spans(tokens)
    if reading.has_brackets:
        tokens = asides.without_remarks(tokens)
    if "COUNTER" in types and "EQUALS" in types and "KIND" not in types:
        tokens = asides.without_workings(draft, tokens)
    return tokens


def _with_plain_dice(system: System, reading: Reading, tokens: list[Token]) -> list[Token]:
    if "KIND" in reading.types and reading.has("DIE", "CUBES"):
        tokens = _without_shared_dice(tokens)
    if "CHECK" in reading.types and not reading.has("KIND", "DIE"):
        tokens = _with_check_dice(system, tokens)
    keeps = any(kind.keep for kind in system.rolls.values())
    if reading.has("DIE", "CHECK") or (keeps and not reading.has("SCORE", "ROUND", "COUNTER")):
        tokens = with_pips(tokens, keeps)
    return tokens


def _with_plain_addends(reading: Reading, tokens: list[Token]) -> list[Token]:
    if [token.type for token in tokens[:3]] == ["FACE", "NAME", "NUMBER"] and ":" in tokens[1].lead:
        tokens = _with_all_faces(tokens)
    if "SELF" in reading.types:
        tokens = _with_own_bonus(tokens)
    if "NAME" in reading.types and "SIGNED" in reading.types:
        tokens = _with_owner_first(tokens)
    if {"WITH", "WORD"} <= reading.types:
        tokens = _with_bonus_counted(tokens)
    if {"WITH", "SIGNED"} <= reading.types and not reading.has("FACE", "EQUALS", "TOTAL"):
        tokens = _with_bonus_included(tokens)
    if [token.type for token in tokens[-3:] if token.depth] in _BONUS_FIRST:
        tokens = _with_faces_first(tokens[:-3])
    if {"WITH", "FACE"} <= reading.types:
        tokens = _with_spoken_bonus(tokens)
    if reading.has_brackets and {"EQUALS", "FOR", "WORD"} <= reading.types:
        tokens = _with_reason_in_sum(tokens)
    if "EQUALS" in reading.types and reading.has("WORD", "DEAL", "DROP", "HEDGE"):
        tokens = asides.without_comments(tokens)
    return tokens


def _with_all_faces(tokens: list[Token]) -> list[Token]:
    """«На кубиках: Тень 2, Коготь 7»."""
    marked = ([replace(t, type="FACE"), t] if t.type == "NUMBER" else [t] for t in tokens[1:])
    return [token for pair in marked for token in pair]


def _with_own_bonus(tokens: list[Token]) -> list[Token]:
    """«Шесть, да моих два» and «6 и 2 моих» are 6+2."""
    numbers = [at for at, token in enumerate(tokens) if token.type == "NUMBER"]
    for at in numbers[1:2]:
        for mine in (at - 1, at + 1):
            if [token.key for token in tokens[mine : mine + 1]] == ["моих"]:
                bonus = replace(tokens[at], type="SIGNED")
                return [*tokens[: min(at, mine)], bonus, *tokens[max(at, mine) + 1 :]]
    return tokens


def _with_owner_first(tokens: list[Token]) -> list[Token]:
    """«Шестёрка Тени (+3, итого 9)» is «у Тени выпало 6»."""
    plain: list[Token] = []
    for token in tokens:
        is_owner = token.type == "NAME" and token.oblique and not token.lead
        if is_owner and plain and is_face_noun(plain[-1]):
            face = plain.pop()
            owner = replace(token, oblique=False, start=face.start, lead=face.lead)
            plain += [owner, replace(face, type="FACE", lead=""), replace(face, lead="")]
        else:
            plain.append(token)
    return plain


def _with_bonus_counted(tokens: list[Token]) -> list[Token]:
    """«13, с учётом кольчуги 14» names the bonus by a word that the spec lacks."""
    plain = list(tokens)
    for at in range(1, len(tokens) - 1):
        before, word, after = tokens[at - 1 : at + 2]
        if (before.type, word.type, after.type) == (
            "WITH",
            "WORD",
            "NUMBER",
        ) and " " in before.text:
            plain[at] = replace(word, type="BONUS")
    return plain


def _with_bonus_included(tokens: list[Token]) -> list[Token]:
    """«10 с учётом +3» is a total, and no sum."""
    plain = list(tokens)
    for at in range(len(tokens) - 2):
        total, cue, bonus, *rest = tokens[at : at + 5]
        is_included = (total.type, bonus.type) == ("NUMBER", "SIGNED") and fold(
            cue.text
        ) == "с учетом"
        if is_included and all(token.type != "NUMBER" for token in rest):
            plain[at : at + 3] = replace(total, type="TOTAL"), total, replace(bonus, type="COMMA")
    return plain


def _with_faces_first(tokens: list[Token]) -> list[Token]:
    """«3+7=10 (сила + кубик)» says in which order its numbers are."""
    plain = list(tokens)
    for at, (bonus, face) in enumerate(pairwise(tokens)):
        if (bonus.type, face.type) == ("NUMBER", "SIGNED") and face.value > 0:
            plain[at] = replace(bonus, value=face.value)
            plain[at + 1] = replace(face, value=bonus.value)
    return plain


def _with_spoken_bonus(tokens: list[Token]) -> list[Token]:
    """«Выпало 7, с тройкой это 10» is 7+3=10."""
    for at, (cue, bonus) in enumerate(pairwise(tokens)):
        if cue.type == "WITH" and bonus.type == "NUMBER" and bonus.key.endswith("кой"):
            rest = list(dropwhile(lambda t: t.key == "будет", tokens[at + 2 :]))
            if [token.type for token in rest] == ["NUMBER"]:
                equals = replace(rest[0], type="EQUALS")
                return [*tokens[:at], replace(bonus, type="SIGNED"), equals, *rest]
            break
    return tokens


def _with_reason_in_sum(tokens: list[Token]) -> list[Token]:
    """«12+3−2=13 (−2 за ливень)» gives the reason of an addend after the total."""
    for at in range(3, len(tokens)):
        addend, equals, total, echo = tokens[at - 3 : at + 1]
        kinds = (addend.type, equals.type, total.type, echo.type)
        if kinds != ("SIGNED", "EQUALS", "NUMBER", "SIGNED") or echo.depth <= total.depth:
            continue
        label = list(takewhile(lambda token: token.depth > 0, tokens[at + 1 :]))
        reason = [replace(t, depth=addend.depth) for t in label if t.type not in _IN_REASONS]
        if echo.value == addend.value and {t.type for t in reason} == {"FOR", "WORD"}:
            return [*tokens[: at - 2], *reason, equals, total, *tokens[at + 1 + len(label) :]]
        break
    return tokens


def _without_shared_dice(tokens: list[Token]) -> list[Token]:
    """«Кидаю два кубика: атака 14+3=17, защита 9+1=10» is a die for each."""
    purposes = [at for at, token in enumerate(tokens) if token.type == "KIND"]
    if len({tokens[at].ids("kind")[0] for at in purposes}) != 2:
        return tokens
    head = [token for token in tokens[: purposes[0]] if token.type != "COMMA"]
    if head and head[-1].type == "DIE" and dice_of(head[-1])[0] == 2:
        return [*head[:-1], *tokens[purposes[0] :]]
    is_pair = [(t.type, t.value) for t in head[-2:]] == [("NUMBER", 2), ("CUBES", 0)]
    return [*head[:-2], *tokens[purposes[0] :]] if is_pair else tokens


def _with_check_dice(system: System, tokens: list[Token]) -> list[Token]:
    """«Проверка: 4 и 15» is the system's roll of two dice, whichever that is."""
    sides = next((sides for count, sides in sorted(system.dice) if count == 2), None)
    numbers = [at for at, token in enumerate(tokens) if token.type == "NUMBER"]
    if sides is None or len(numbers) != 2:
        return tokens
    first, second = (tokens[at] for at in numbers)
    die = replace(first, type="DIE", key=f"2d{sides}")
    return [*tokens[: numbers[0]], die, first, replace(second, lead="", depth=first.depth)]
