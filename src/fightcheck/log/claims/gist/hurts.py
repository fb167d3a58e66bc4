"""Who was hurt in the round, or that nobody was."""

from collections.abc import Sequence

from fightcheck.log.claims import parties
from fightcheck.log.claims.counts import counters_of, hurts_of, is_epithet, is_reckoned, may_recall
from fightcheck.log.claims.gist.telling import SHORT, TERSE, Telling
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.scanner import Token

_AS_NOUNS = ("е", "ую", "юю", "ко", "ок")
"""Endings with which an adjective may stand for the counter: «поймал среднее»."""


def note_hurt(telling: Telling) -> bool:
    """One exact counter, whichever words stand around it."""
    reading, count = telling.reading, _stated_count(telling)
    if count is None:
        return False
    names, is_sure = _victims(telling, telling.tokens)
    word = count.tokens[0]
    if word.key.endswith("ой") and parties.is_governed(reading.sentence, word):
        # «Со средней раной» is likelier one that he brought with him.
        if "DEAL" in reading.types or reading.unknown > TERSE:
            return False
        is_sure = False
    is_held = may_recall(reading) or not (is_sure and telling.is_record)
    senses = (telling.change(name, counters_of(count.tokens), None) for name in names)
    return telling.claim(*(one._replace(maybe_held=is_held) for one in senses), is_sure=is_sure)


def _stated_count(telling: Telling) -> Part | None:
    reading = telling.reading
    said = [(c, p) for c in telling.clauses for p in c.of("count") if not is_epithet(c, p)]
    exact = [p for c, p in said if len(counters_of(p.tokens)) == 1 and not parties.is_negated(c, p)]
    if exact and is_reckoned(reading):
        exact = [_outcome(exact, telling.tokens)]
    is_penalty = "SIGNED" in reading.types and "NAME" not in reading.types
    is_one = len({counters_of(part.tokens) for part in exact}) == 1
    if is_penalty or not is_one or any(part.number for part in exact):
        return None
    word, *others = exact[0].tokens
    has_noun = len(said) > 1 or bool(others) or " " in word.text
    is_placed = telling.is_record and (reading.unknown <= 1 or reading.has(*parties.PEOPLE))
    return exact[0] if has_noun or (is_placed and word.key.endswith(_AS_NOUNS)) else None


def _outcome(counts: Sequence[Part], tokens: Sequence[Token]) -> Part:
    """What a reckoning comes to: its last counter, unless after «вместо» or «со»."""
    counts = [part for part in counts if not part.tokens[0].key.endswith("го")] or counts
    instead = next((token.start for token in tokens if token.key == "вместо"), 0)
    return ([part for part in counts if part.tokens[0].start < instead] or counts)[-1]


def _victims(telling: Telling, tokens: Sequence[Token]) -> tuple[list[str], bool]:
    """The one who is surely meant, or else everyone who may be."""
    victim = parties.victim(telling.draft, tokens, telling.tokens)
    return ([victim], True) if victim else (list(telling.draft.roster.fighters), False)


def note_unhurt(telling: Telling) -> bool:
    """«Оба мимо», «обошлось без повреждений». A player's own post is allowed fewer other words."""
    draft, reading = telling.draft, telling.reading
    hurts, clause = hurts_of(draft.system), next(filter(_is_harmless, telling.clauses), None)
    is_of_all = reading.has("EVERYONE", "NOBODY")
    is_players = reading.sentence.author is not None and not draft.is_guest
    if clause is None or not (hurts and telling.is_record) or (telling.rolled and not is_of_all):
        return False
    if clause.types == {"NOBODY"} and clause is not reading.clauses[-1] and reading.unknown:
        return False
    is_mixed = reading.has("TAKE", "OUT") and not reading.has("NOT", "NOBODY")
    if is_mixed or reading.unknown > (1 if is_players else SHORT) or clause.unknown >= TERSE:
        return False
    names, is_sure = _victims(telling, parties.unlabelled(clause.tokens))
    is_of_one = is_sure or is_players or clause.has("MISS", "DEAL")
    is_of_one = is_of_one or any(token.type in parties.PEOPLE for token in telling.tokens)
    if (
        "UNHURT" in clause.types
        and reading.unknown
        and not (is_of_one or is_of_all or "ROUND" in reading.types)
    ):
        return False
    if is_of_all or not is_of_one or (len(clause.of("who")) == 2 and "AND" in clause.types):
        is_sure = reading.unknown <= TERSE and not reading.has("SELF", "YOU")
        return telling.claim(telling.change(None, hurts, 0), is_sure=is_sure)
    is_sure = is_sure and not (
        reading.unknown if is_players else clause.unknown > ("UNHURT" in clause.types)
    )
    return telling.claim(*(telling.change(name, hurts, 0) for name in names), is_sure=is_sure)


def _is_harmless(clause: Clause) -> bool:
    is_denied = clause.has("NOT", "NOBODY") or clause.tokens[-1].key == "ноль"
    if clause.has("UNHURT", "MISS"):
        return not is_denied or "NOBODY" in clause.types
    if counts := clause.of("count"):
        is_of_any = all(len(counters_of(part.tokens)) > 1 for part in counts)
        return is_denied and is_of_any and not clause.has("ACTION", "USE")
    return clause.types == {"NOBODY"} or (
        is_denied and any(map(parties.is_striking, clause.tokens))
    )
