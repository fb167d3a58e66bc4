"""Short lines amid the rounds that seem to state a result or a declaration, and gave no entry."""

from fightcheck.log.clauses import Clause
from fightcheck.log.draft import Draft
from fightcheck.log.reading import Reading
from fightcheck.log.record import Defeat, Victory
from fightcheck.log.scanner import Token
from fightcheck.log.vocabulary import general, of_systems

_TERSE = 3
_REACH = 8
_PRIZES = ("раунд", "round")
_VERB_ENDINGS = ("ет", "ит", "ал", "ил", "ла", "ся", "сь")
_GOVERNING = ("FOR", "WITH", "AT")


def note_leftover(draft: Draft, reading: Reading) -> None:
    """What may be a claim in unknown words is a doubt. Story has more words, or other ones."""
    if not draft.last_rolls or reading.sentence.maybe_quoted:
        return
    if reading.is_hedged or reading.has("NOT", "NOBODY", "YOU"):
        return
    is_terse = reading.unknown <= _TERSE and _is_whole_line(reading)
    if is_terse and (_seems_declaration(draft, reading) or _seems_result(draft, reading)):
        draft.unread("unread-claim")
    elif is_terse and not reading.unknown and reading.types - {"NAME", "SELF"} == {"FALL"}:
        draft.fall = reading.sentence.span()


def note_fall(draft: Draft) -> None:
    """A fall that no roll follows may be meant as the end, unless the end is told outright."""
    if draft.fall and not any(isinstance(entry, Victory | Defeat) for entry in draft.entries):
        draft.remark("unread", "unread-claim", draft.fall)


def _is_whole_line(reading: Reading) -> bool:
    """A sentence of a paragraph is part of its story."""
    words, text = reading.sentence.words, reading.sentence.line.text
    around = text[: words[0].start][-_REACH:] + text[words[-1].end :][:_REACH]
    return not any(map(str.isalpha, around))


def _seems_declaration(draft: Draft, reading: Reading) -> bool:
    """«Жан прибегает к доспеху»: a verb of using, and a word of an action or a counter."""
    if not reading.has("USE", "CONSENT"):
        return _is_bare_call(draft, reading)
    vocabulary = of_systems(draft.system)
    keys = [word.key for word in reading.sentence.words]
    pieces = {form for one in vocabulary.compounds for piece in one.pieces for form in piece}
    verbs = {at for at in range(len(keys)) if _is_verb_of_using(keys, at)}
    return bool(verbs) and any(
        match.pattern in pieces or any(m.role in ("action", "counter") for m in match.meanings)
        for at in range(len(keys))
        if at not in verbs and any(abs(at - verb) <= _TERSE for verb in verbs)
        for match in vocabulary.matches(keys, at)
    )


def _is_bare_call(draft: Draft, reading: Reading) -> bool:
    """«Поль: доспех!» has nothing but what an action is done with."""
    said = [token for token in reading.tokens if token.type not in ("NAME", "COMMA")]
    if len(said) != 1 or said[0].type not in ("TRAIT", "WORD"):
        return False
    vocabulary = of_systems(draft.system)
    patterns = {match.pattern for match in vocabulary.matches([said[0].key], 0)}
    return any(not patterns.isdisjoint(piece) for c in vocabulary.compounds for piece in c.pieces)


def _is_verb_of_using(keys: list[str], at: int) -> bool:
    return any(m.id == "USE" for match in general().matches(keys, at) for m in match.meanings)


def _seems_result(draft: Draft, reading: Reading) -> bool:
    """A fighter beside a word for a round's outcome, or beside a counter that is said to move."""
    if "NAME" not in reading.types or reading.has("ACTION", "IDLE", "TERM", "JOIN", "LEAVE"):
        return False
    if reading.tokens[0].key == "победа":
        return True
    if draft.system.score and "AHEAD" in reading.types:
        is_record = reading.unknown <= 1 and reading.sentence.author is None
        return is_record and not any(map(_is_verb, reading.tokens))
    return any(_moves_counter(draft, clause) for clause in reading.clauses)


def _moves_counter(draft: Draft, clause: Clause) -> bool:
    """«Жан огребает среднее ранение», but not «Жан морщится от раны»."""
    *before, last = clause.parts
    if not before or before[0].type != "NAME" or any(p.type in _GOVERNING for p in before):
        return False
    if last.rule == "count":
        named = {id_ for token in last.tokens for id_ in token.ids("counter")}
        return len(named) == 1 and (last.number is not None or " " in last.tokens[0].text)
    is_prize = last.type == "ROUND" and last.tokens[0].key in _PRIZES
    return bool(draft.system.score) and is_prize and _is_verb(before[-1].tokens[0])


def _is_verb(token: Token) -> bool:
    return token.type == "WORD" and token.key.endswith(_VERB_ENDINGS)
