"""Who wins and who suffers, by the cases of the names alone: the verb may be any."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise, takewhile

from fightcheck.log.clauses import Clause
from fightcheck.log.counts import opposed_rolls
from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.parts import Part
from fightcheck.log.scanner import Token
from fightcheck.log.sentences import Sentence
from fightcheck.log.spelling import is_active, is_instrumental, is_preposition, is_receiving

PEOPLE = ("NAME", "SELF", "YOU", "PRONOUN")
_SOURCES = ("от", "from", "by")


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
    return earlier[-1].key if earlier else draft.mentioned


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
    is_lost = not favoured and any(token.type in ("LOSE", "DROP", "OUT") for token in tokens)
    if is_lost and chosen.oblique and is_receiving(chosen.text):
        return name
    return draft.roster.only_foe(name) if is_lost else name


def is_awarded(tokens: Sequence[Token], cues: Sequence[str]) -> bool:
    """Whether a verb, a preposition or a case says that something went to someone."""
    is_dative = any(t.type == "NAME" and t.oblique and is_receiving(t.text) for t in tokens)
    return is_dative or any(token.type in (*cues, "OWNED") for token in tokens)


def victim(
    draft: Draft, tokens: Sequence[Token], sentence: Sequence[Token] = ()
) -> tuple[str | None, bool]:
    """Who is struck, and whether that is sure."""
    roles: dict[str, int] = {}
    for words in (tokens, sentence):
        for before, token in zip([None, *words], words, strict=False):
            if token.type in PEOPLE and (name := meant(draft, token, sentence or tokens)):
                roles[name] = max(roles.get(name, 0), _role(draft, before, token, words), key=abs)
        if roles:
            break
    if not roles:
        struck = _struck_on_line(draft)
        return struck, struck is not None
    struck, *others = sorted(roles, key=roles.__getitem__, reverse=True)
    if others:
        return struck, roles[struck] > roles[others[0]]
    if roles[struck] < -1:
        return draft.roster.only_foe(struck), True
    return struck, roles[struck] != 0 or sum(token.type == "WORD" for token in tokens) <= 1


def _struck_on_line(draft: Draft) -> str | None:
    """Whom «Среднее ранение» is about after «Жан бьёт: 17 против 8» on the same line."""
    start = draft.sentence.line.span().start
    rolls = [e for e in draft.entries[-4:] if isinstance(e, OpenRoll) and e.span.start >= start]
    is_blow = tuple(roll.kind for roll in rolls) == opposed_rolls(draft.system) != ()
    return rolls[1].fighter if is_blow and rolls[0].fighter != rolls[1].fighter else None


def _role(draft: Draft, before: Token | None, name: Token, tokens: Sequence[Token]) -> int:
    """Above 0 for one who suffers and below −1 for one who strikes. A bare subject is −1."""
    if before and before.key in _SOURCES:
        return -3
    if before and before.type in ("OWNER", "AT", "EQUALS") or (before and before.key == "для"):
        return 3
    if before and before.type == "KIND" and name.oblique and not is_active(before.key):
        is_blow = before.ids("kind")[0] == next(iter(draft.system.rolls))
        return -2 if is_blow else 2
    own = list(takewhile(lambda token: token.type != "NAME", tokens[tokens.index(name) + 1 :]))
    if any(token.key.startswith("уда") and token.type == "WORD" for token in own[:2]):
        return -3
    if name.oblique or name.key in ("мне", "меня", "тебе", "тебя", "ему", "ей"):
        is_agent = is_instrumental(name.text) or (before is not None and before.type == "MISS")
        return -2 if is_agent else 2 * is_receiving(name.text)
    types = {token.type for token in own or tokens}
    is_dealing = any(token.type == "COUNTER" and is_active(token.text.lower()) for token in own)
    if is_dealing or "MISS" in types or any(map(is_striking, own or tokens)):
        return -2
    is_taking = types & {"TAKE", "UNHURT"} or (own and own[0].type == "COUNTER")
    return 2 if is_taking and not _has_object(name, tokens) else -1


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
