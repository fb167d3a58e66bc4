"""Who wins and who suffers, by the cases of the names alone: the verb may be any."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise, takewhile

from fightcheck.log.claims.counts import opposed_rolls
from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.sentences import Sentence
from fightcheck.log.words.spelling import is_active, is_instrumental, is_preposition, is_receiving

PEOPLE = ("NAME", "SELF", "YOU", "PRONOUN")
_SURELY_STRIKES, _STRIKES, _IS_SUBJECT, _UNKNOWN, _SUFFERS, _SURELY_SUFFERS = -3, -2, -1, 0, 2, 3
_OBJECT_PRONOUNS = ("мне", "меня", "тебе", "тебя", "вам", "вас", "ему", "ей")
SOURCES = ("от", "from", "by")


def unlabelled(tokens: Sequence[Token]) -> Sequence[Token]:
    """The words after a speaker's «Коготь:», if they name someone themselves."""
    is_label = len(tokens) > 2 and tokens[0].type == "NAME" and ":" in tokens[1].lead
    return tokens[is_label and any(token.type in PEOPLE for token in tokens[1:]) :]


def is_governed(sentence: Sentence, token: Token) -> bool:
    """Whether a preposition stands just before a word: «в бой», «с Жераром»."""
    at = bisect_left(sentence.words, token.start, key=lambda word: word.start)
    return at > 0 and not token.lead and is_preposition(sentence.words[at - 1].key)


def meant(draft: Draft, token: Token, sentence: Sequence[Token]) -> str | None:
    """Whom a word stands for. A pronoun goes back to the subject, or else to the last name."""
    if token.type != "PRONOUN":
        return draft.fighter(token)
    earlier = [t for t in unlabelled(sentence) if t.type == "NAME" and t.start < token.start]
    subjects = [name for name in earlier if not name.oblique]
    if len({name.key for name in earlier}) > 1:
        return subjects[-1].key if subjects and earlier[-1] is subjects[-1] else None
    if not earlier and draft.previous:
        names = (name for name in draft.previous.tokens if name.type == "NAME")
        earlier = sorted(names, key=lambda name: name.oblique)[:1]
    return earlier[-1].key if earlier else None


def victor(draft: Draft, tokens: Sequence[Token], sentence: Sequence[Token]) -> str | None:
    """Who takes a round or the fight: the one it goes to, else the subject, unless he loses it."""
    people = [token for token in tokens if token.type in PEOPLE and token.key != "себе"]
    if not people:
        names = {token.key for token in sentence if token.type == "NAME"}
        is_owned = any(token.type == "OWNED" for token in tokens)
        return names.pop() if is_owned and len(names) == 1 else None
    subjects = [token for token in people if token.type == "NAME" and not token.oblique]
    favoured = [b for a, b in pairwise(tokens) if a.type == "FAVOUR" and b in people]
    chosen = (favoured or subjects or people)[0]
    name = meant(draft, chosen, sentence)
    has_object = subjects and any(t.oblique and not is_instrumental(t.text) for t in people)
    losing = ("LOSE", "DROP") if has_object else ("LOSE", "DROP", "OUT")
    is_lost = not favoured and any(token.type in losing for token in tokens)
    if is_lost and chosen.oblique and is_receiving(chosen.text):
        return name
    return draft.roster.only_foe(name) if is_lost else name


def is_awarded(tokens: Sequence[Token], cues: Sequence[str]) -> bool:
    """Whether a verb, a preposition or a case says that something went to someone."""
    is_dative = any(t.type == "NAME" and t.oblique and is_receiving(t.text) for t in tokens)
    return is_dative or any(token.type in (*cues, "OWNED") for token in tokens)


def victim(draft: Draft, tokens: Sequence[Token], sentence: Sequence[Token]) -> str | None:
    """Who is struck, if that is sure: by a clause's own words, or else by the whole sentence's."""
    roles = _roles(draft, tokens, sentence) or _roles(draft, sentence, sentence)
    if not roles:
        return _struck_on_line(draft)
    struck, *others = sorted(roles, key=roles.__getitem__, reverse=True)
    if others:
        return struck if roles[struck] > roles[others[0]] else None
    if roles[struck] <= _STRIKES:
        return draft.roster.only_foe(struck)
    is_terse = sum(token.type == "WORD" for token in tokens) <= 1
    return struck if roles[struck] != _UNKNOWN or is_terse else None


def _roles(draft: Draft, tokens: Sequence[Token], sentence: Sequence[Token]) -> dict[str, int]:
    roles: dict[str, int] = {}
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type in PEOPLE and (name := meant(draft, token, sentence)):
            roles[name] = max(
                roles.get(name, _UNKNOWN), _role(draft, before, token, tokens), key=abs
            )
    return roles


def _struck_on_line(draft: Draft) -> str | None:
    """Whom «Среднее ранение» is about after «Жан бьёт: 17 против 8» on the same line."""
    start = draft.sentence.line.span().start
    rolls = [e for e in draft.entries[-4:] if isinstance(e, OpenRoll) and e.span.start >= start]
    is_blow = tuple(roll.kind for roll in rolls) == opposed_rolls(draft.system) != ()
    return rolls[1].fighter if is_blow and rolls[0].fighter != rolls[1].fighter else None


def _role(draft: Draft, before: Token | None, name: Token, tokens: Sequence[Token]) -> int:
    """How surely a word names the one who suffers, as against the one who strikes."""
    own = list(takewhile(lambda token: token.type != "NAME", tokens[tokens.index(name) + 1 :]))
    is_able = any(token.type == "WORD" and token.key.startswith("уда") for token in own[:2])
    if is_able or (before and before.key in SOURCES):
        return _SURELY_STRIKES
    if before and (before.type in ("OWNER", "AT", "EQUALS") or before.key == "для"):
        return _SURELY_SUFFERS
    if name.oblique or name.key in _OBJECT_PRONOUNS:
        return _oblique_role(draft, before, name)
    types = {token.type for token in own or tokens}
    is_dealing = any(token.type == "COUNTER" and is_active(token.text.lower()) for token in own)
    if is_dealing or "MISS" in types or any(map(is_striking, own or tokens)):
        return _STRIKES
    is_taking = types & {"TAKE", "UNHURT"} or (own and own[0].type == "COUNTER")
    return _SUFFERS if is_taking and not _has_object(name, tokens) else _IS_SUBJECT


def _oblique_role(draft: Draft, before: Token | None, name: Token) -> int:
    """«Удар Жана» and «ранен Жаном» strike; «защита Поля» and «Полю» suffer."""
    if before and before.type == "KIND" and name.oblique and not is_active(before.key):
        return _STRIKES if before.ids("kind")[0] == next(iter(draft.system.rolls)) else _SUFFERS
    if is_instrumental(name.text) or (before and before.type == "MISS"):
        return _STRIKES
    return _SUFFERS if is_receiving(name.text) else _UNKNOWN


def _has_object(subject: Token, tokens: Sequence[Token]) -> bool:
    return any(t.type == "NAME" and t.key != subject.key and is_receiving(t.text) for t in tokens)


def is_striking(token: Token) -> bool:
    return token.type == "DEAL" or (token.type == "COMPARE" and token.key.startswith("проби"))


def is_negated(clause: Clause, part: Part) -> bool:
    """Whether a «не» or «нет» is about this part, and not about a verb before «и» or a dash."""
    at = clause.parts.index(part)
    for other in reversed(clause.parts[max(0, at - 4) : at + 1]):
        if other.type in ("NOT", "NOBODY"):
            return True
        if other.type == "AND" or other.tokens[0].lead:
            break
    return any(other.type == "NOT" for other in clause.parts[at + 1 : at + 4])
