"""What players say became of a counter: «Поль получает среднее ранение», «HP: 3», «без ран»."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.claims.counts import (
    MOST_POINTS,
    counters_of,
    hurts_of,
    is_reckoned,
    may_recall,
    qualifies,
)
from fightcheck.log.claims.parties import is_striking, unlabelled
from fightcheck.log.claims.subjects import Subjects
from fightcheck.log.draft import Draft
from fightcheck.log.record import Change, Standing
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_active

_MOVING = ("TAKE", "DEAL", "DROP", "LOSE")
_DATIVES = ("мне", "тебе", "ему", "ей")


class ChangeReader:
    """Reads the counters of one sentence. `rolled` when the sentence also holds a roll."""

    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self.draft, self.reading, self.round, self.rolled = draft, reading, round_, rolled
        self.subjects = Subjects(draft, reading, rolled)

    def no_change(self, clause: Clause) -> None:
        """«Без ранений», «ранений не получает», «никто не ранен». Other negations claim nothing."""
        counts, is_nobody = clause.of("count"), "NOBODY" in clause.types
        if not counts or clause.unknown or self.rolled or "ACTION" in clause.types:
            return
        if not (is_nobody or _denies(clause)):
            return
        names: Sequence[str | None] = self.subjects.named(clause.of("who"))
        if not names:
            is_alone = is_nobody or len(self.reading.clauses) == 1
            names = [None] if is_alone else self.subjects.spared()
        if self.draft.in_table and self.draft.subject and "NAME" not in clause.types:
            names = [self.draft.subject] if "TAKE" in clause.types else []
        counters = counters_of(counts[0].tokens)
        if counters and (len(counters) > 1 or not hurts_of(self.draft.system)[1:]):
            span = self.draft.span(clause.tokens[0], clause.tokens[-1])
            self.draft.entries += [Change(span, self.round, name, counters, 0) for name in names]

    def count(self, clause: Clause, part: Part) -> None:
        verb, counters, number = _verb(clause, part), counters_of(part.tokens), part.number
        if (
            number
            and number.lead
            and number.is_word
            and part.type != "NUMBER"
            and not self.draft.system.score
        ):
            number = None
        if not counters or not self._is_stated(clause, part, verb):
            return
        if not (number or self.draft.system.score) and self._is_left_to_gist():
            return
        if number and self.draft.system.score in counters and number.value > MOST_POINTS:
            self.draft.unread()
            return
        if (
            self.draft.system.score in counters
            and any(t.key.startswith("остал") for t in clause.tokens)
            and number
        ):
            return
        number = number or self._signed_after(clause, part, counters)
        names = (self.subjects.victims if verb == "DEAL" else self.subjects.of)(clause, part)
        is_loss = verb in ("DROP", "LOSE") or any(token.ids("loss") for token in part.tokens)
        span, entries = self.draft.span(clause.tokens[0], clause.tokens[-1]), self.draft.entries
        if number and not (verb or is_loss) and self._is_level(clause, part, number):
            values = [((name, number.value),) for name in names if len(counters) == 1]
            entries += [Standing(span, self.round, counters[0], value) for value in values]
        elif number or verb or "REMAIN" not in clause.types:
            amount = self._amount(counters[0], number, is_loss)
            is_held = not (verb or number or self.draft.system.score) and may_recall(self.reading)
            entries += [Change(span, self.round, n, counters, amount, is_held) for n in names]

    def _is_left_to_gist(self) -> bool:
        """«Жан ранит Поля, рана средняя» and «Жан ломает Полю руку — среднее» are read whole."""
        reading = self.reading
        said = [(c, counters_of(p.tokens)) for c in reading.clauses for p in c.of("count")]
        exact = [clause for clause, counters in said if len(counters) == 1]
        if is_reckoned(reading):
            return True
        if len(exact) != 1 or self.rolled or reading.has("EVERYONE", "NOT"):
            return False
        tokens = unlabelled(exact[0].tokens)
        names = [token for token in tokens if token.type == "NAME"]
        is_crowded = len({name.key for name in names}) > 1 and "AND" not in exact[0].types
        is_narrowed = len(said) > 1 and (not names or all(c is exact[0] for c, _ in said))
        is_told = sum(t.type == "NAME" for t in unlabelled(reading.tokens)) > 1 and len(said) == 1
        is_crowded = is_crowded or (is_told and (not names or "PRONOUN" in exact[0].types))
        return (is_crowded or is_narrowed) and reading.sentence.stands_apart

    def _is_level(self, clause: Clause, part: Part, number: Token) -> bool:
        is_more = any(word.key in ("еще", "новое", "новая") for word in self.reading.sentence.words)
        return not is_more and _states_level(clause, part, number)

    def _is_stated(self, clause: Clause, part: Part, verb: str | None) -> bool:
        """Not so in the story, in «−5 за ранение», or where a wound is healed or softened."""
        at = clause.parts.index(part)
        before, after = clause.parts[:at], clause.parts[at + 1 : at + 2]
        unknown = sum(other.rule == "prose" for other in before)
        if _has_other_subject(clause, part):
            return False
        if unknown > (1 if verb else 0) or clause.unknown > (4 if verb else 2):
            return False
        if not part.number and any(
            token.type == "NUMBER" and not token.value for token in clause.tokens
        ):
            return False
        is_vague = (
            not (verb or part.number) and len(counters_of(part.tokens)) > 1 and clause.unknown
        )
        if (is_vague and "NAME" not in clause.types) or (
            before and before[-1].tokens[-1].key == "вместо"
        ):
            return False
        if "IDLE" in clause.types and (not verb or (before and before[-1].type == "IDLE")):
            return False
        if any(token.ids("action") for token in clause.tokens if token.type != "KIND"):
            return False
        is_each = "EVERYONE" in clause.types and bool(before) and before[-1].tokens[0].key == "по"
        if "TERM" in clause.types or (
            before and before[-1].type in ("FOR", "WITH", "AT") and not is_each
        ):
            return False
        if after and qualifies(part.tokens[-1], after[0].tokens[0]):
            return False
        return bool(verb or not self.rolled or "NAME" in clause.types or self.subjects.compared())

    def _signed_after(self, clause: Clause, part: Part, counters: Sequence[str]) -> Token | None:
        """«Хиты −5» and «штраф +2» give an amount, while «среднее ранение −5» gives its penalty."""
        last = clause.parts[-1]
        if last.rule != "addend" or len(last.tokens) > 1 or clause.parts[-2] is not part:
            return None
        signed = last.tokens[0]
        is_amount = signed.value > 0 or self._may_fall(counters[0])
        return signed if is_amount and not signed.depth else None

    def _may_fall(self, id_: str) -> bool:
        counter = self.draft.system.counters[id_]
        return bool(counter.loss_words) or counter.start.source != "0"

    def _amount(self, counter: str, number: Token | None, is_loss: bool) -> int | None:
        """«Штраф −2» adds 2 to a counter that only grows."""
        if number is None:
            return None
        falls = is_loss or (number.value < 0 and self._may_fall(counter))
        return -abs(number.value) if falls else abs(number.value)


def _has_other_subject(clause: Clause, verb: Part) -> bool:
    """«Слова Жана ранили» has no fighter for its subject, and none for its object."""
    types = [part.type for part in clause.parts]
    is_owned = types[:2] == ["WORD", "NAME"] and clause.parts[1].tokens[0].oblique
    return is_owned and types.count("NAME") == 1 and is_active(verb.tokens[0].text.lower())


def _denies(clause: Clause) -> bool:
    is_spared = any(a.key == "не" and b.type == "TAKE" for a, b in pairwise(clause.tokens))
    is_plain = "NAME" in clause.types and "NUMBER" not in clause.types
    return (is_spared and is_plain) or any(token.key in ("без", "нет") for token in clause.tokens)


def _verb(clause: Clause, part: Part) -> str | None:
    """How a counter is said to move. «Ранит Поля» and «ранение Полю» are both dealt to him."""
    words = [token.text.lower() for token in part.tokens if token.type == "COUNTER"]
    if any(is_active(word) for word in words):
        return "DEAL"
    if any(token.type == "COMPARE" and is_striking(token) for token in clause.tokens):
        return "DEAL"
    verb = next((token.type for token in clause.tokens if token.type in _MOVING), None)
    last = clause.parts[-1]
    has_recipient = last.type == "NAME" and last.tokens[0].oblique
    return verb or ("DEAL" if has_recipient and last.tokens[0].text.endswith(("у", "ю")) else None)


def _states_level(clause: Clause, count: Part, number: Token) -> bool:
    """«У Поля 2 лёгких» and «HP: 3» tell a level; «+1 очко» and «1 очко Тени» tell a gain."""
    if number.text[0] in "+-−–" or any(token.key in _DATIVES for token in clause.tokens):
        return False
    people = clause.of("who")
    is_holder = bool(people) and (people[0].type == "OWNER" or not people[0].tokens[-1].oblique)
    return (
        is_holder
        or (not people and count.type == "COUNTER")
        or clause.has("REMAIN", "TOTAL", "OWNER")
    )
