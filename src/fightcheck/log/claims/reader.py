"""What players say came of the rolls: rounds won, counters moved, the winner, who is out."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.claims.counts import (
    counters_of,
    hurts_of,
    is_of_whole_fight,
    is_reckoned,
    may_recall,
    qualifies,
)
from fightcheck.log.claims.parties import is_governed, is_striking, unlabelled
from fightcheck.log.claims.subjects import Subjects
from fightcheck.log.draft import Draft
from fightcheck.log.record import Change, Defeat, Standing, Victory
from fightcheck.log.words.clauses import VALUES, Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_active, is_instrumental, is_receiving
from fightcheck.span import Span

_STORY = 6
"""A sentence with more unknown words than this is story."""
_MOST_POINTS = 5
_MOVING = ("TAKE", "DEAL", "DROP", "LOSE")
_DATIVES = ("мне", "тебе", "ему", "ей")
_HERE = ("здесь", "тут", "сейчас", "снова", "опять", "вновь")
_SO_FAR = ("пока", "уступает", "продолжается")
_TURN_WORDS = ("ход", "обмен", "pass")


class ClaimReader:
    """Reads the clauses of one sentence. `rolled` when the sentence also holds a roll."""

    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self.draft, self.reading, self.round, self.rolled = draft, reading, round_, rolled
        self.subjects = Subjects(draft, reading, rolled)
        self._fallen: list[str] = []

    def read(self, clause: Clause) -> None:
        if clause.hedged or (self.reading.unknown > _STORY and not _is_outright(clause)):
            return
        if "FORFEIT" in self.reading.types:
            if not any(token.ids("action") for token in self.reading.tokens):
                self.draft.remark("not-covered", "forfeit", self.reading.sentence.span())
        elif clause.has("NOT", "NOBODY"):
            self._no_change(clause)
        elif clause.is_claim:
            for part in clause.parts[: _STORY * 4]:
                self._claim(clause, part)
        elif not clause.unknown and clause.rules.isdisjoint(VALUES):
            self._taken(clause)
            self.subjects.recall(clause)

    def _claim(self, clause: Clause, part: Part) -> None:
        if part.rule == "count":
            self._count(clause, part)
        elif part.type in ("WIN", "WINNER") or (
            part.type == "LOSE" and "count" not in clause.rules
        ):
            self._win(clause, part)
        elif (
            part.type == "TIE"
            and not clause.has("NUMBER", "FACE")
            and clause.unknown <= (part.tokens[0].key == "вничью")
        ):
            self._tie(clause)
        elif part.type == "OUT" and clause.unknown <= 2:
            names = (self.subjects.victims if _has_object(clause) else self.subjects.of)(
                clause, part
            )
            self._fallen += names
            self.draft.entries += [Defeat(self._span(clause), self.round, name) for name in names]

    def _win(self, clause: Clause, cue: Part) -> None:
        """«Жан победил страх» has an object of its own, and is story."""
        after = clause.parts[clause.parts.index(cue) + 1 :]
        is_anchored = clause.has("ROUND", "FIGHT") or "PAIR" in self.reading.types
        has_object = (
            bool(after) and after[0].type in ("WORD", "OPTION") and not after[0].tokens[0].lead
        )
        is_story = clause.unknown > (2 if is_anchored else 1) and not _is_outright(clause)
        if is_story or (has_object and not is_anchored) or _congratulates(clause, cue):
            return
        if "TERM" in clause.types and "NAME" not in clause.types:
            return
        if "PAIR" in self.reading.types and any(
            w.key in _SO_FAR for w in self.reading.sentence.words
        ):
            return
        is_noun = cue.tokens[0].key in ("победа", "победу")
        awarded = [p for p in clause.of("who") if is_noun and (_is_awarded(p) or _is_given(p))]
        names = self.subjects.named(awarded) or self.subjects.of(clause, cue)
        if names and (
            cue.type == "LOSE" or (names[0] in self._fallen and "NAME" not in clause.types)
        ):
            names = self.draft.roster.foes(names[0])
        self._won(clause, names, is_final=cue.type == "WINNER" or "OVER" in self.reading.types)

    def _taken(self, clause: Clause) -> None:
        """«Раунд за Тенью», «Тень берёт раунд», «раунд мой», «бой за Когтем»."""
        prizes = [t for t in clause.tokens if t.type in ("ROUND", "FIGHT")]
        if not prizes or prizes[0].key in _TURN_WORDS:
            return
        if prizes[0].type == "FIGHT" and is_governed(self.reading.sentence, prizes[0]):
            return
        people = clause.of("who")
        if len(people) > 1 and len(said := _unlabelled(clause.parts)) < len(clause.parts):
            clause, people = Clause(said), people[1:]
        is_just_both = len(clause.parts) == 2 and prizes[0].type == "ROUND"
        if is_just_both and clause.parts[0].rule == "round":
            people = [p for p in people if p.type in ("FOR", "FAVOUR")]
        elif "TAKE" not in clause.types and not _is_round_result(clause):
            people = [p for p in people if _is_awarded(p) or (is_just_both and _is_possessive(p))]
        self._won(clause, self.subjects.named(people), is_final=False)

    def _won(self, clause: Clause, names: list[str], is_final: bool) -> None:
        names = [name for name in names if name not in self._fallen]
        if not names or not set(names[1:]).isdisjoint(_foes(self.draft, names[0])):
            return
        draft, span, score = self.draft, self._span(clause), self.draft.system.score
        of_fight = "FIGHT" in clause.types
        of_round = "ROUND" in clause.types or (
            not of_fight and (draft.in_table or self._is_local(is_final))
        )
        if of_round and score:
            draft.entries += [Change(span, self.round, name, (score,), None) for name in names]
        if of_fight or not of_round:
            draft.entries.append(
                Victory(span, self.round, tuple(names), not (of_fight or is_final))
            )

    def _is_local(self, is_final: bool) -> bool:
        """«Здесь верх берёт Тень» is about this round only."""
        return not is_final and any(word.key in _HERE for word in self.reading.sentence.words)

    def _tie(self, clause: Clause) -> None:
        """«Пока ничья» and «по счёту ничья» are about the score, not the round."""
        is_of_score = "SCORE" in clause.types or is_of_whole_fight(self.reading)
        if "FIGHT" in clause.types:
            self.draft.entries.append(Victory(self._span(clause), self.round, ()))
        elif (score := self.draft.system.score) and not is_of_score:
            self.draft.entries.append(Change(self._span(clause), self.round, None, (score,), 0))

    def _no_change(self, clause: Clause) -> None:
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
            span = self._span(clause)
            self.draft.entries += [Change(span, self.round, name, counters, 0) for name in names]

    def _count(self, clause: Clause, part: Part) -> None:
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
        if number and self.draft.system.score in counters and number.value > _MOST_POINTS:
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
        span, entries = self._span(clause), self.draft.entries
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

    def _span(self, clause: Clause) -> Span:
        return self.draft.span(clause.tokens[0], clause.tokens[-1])


def _foes(draft: Draft, name: str) -> list[str]:
    """Those known to stand against him, which no one does before the sides are told."""
    is_told = len(draft.roster) == 2 or draft.roster.fighters[name].side is not None
    placed = [foe for foe in draft.roster.foes(name) if draft.roster.fighters[foe].side is not None]
    return draft.roster.foes(name) if len(draft.roster) == 2 else placed * is_told


def _has_object(clause: Clause) -> bool:
    """«Жан вырубил Поля», but not «Поль повержен Жаном»."""
    names = [part.tokens[0] for part in clause.parts if part.type == "NAME"]
    return any(name.oblique and not is_instrumental(name.text) for name in names)


def _has_other_subject(clause: Clause, verb: Part) -> bool:
    """«Слова Жана ранили» has no fighter for its subject, and none for its object."""
    types = [part.type for part in clause.parts]
    is_owned = types[:2] == ["WORD", "NAME"] and clause.parts[1].tokens[0].oblique
    return is_owned and types.count("NAME") == 1 and is_active(verb.tokens[0].text.lower())


def _is_outright(clause: Clause) -> bool:
    """Claims even amid story: «…, и Поль получает среднее ранение», «… победу одержала Тень»."""
    if [part.type for part in clause.parts[-2:]] == ["WIN", "NAME"]:
        cue, name = (part.tokens[0] for part in clause.parts[-2:])
        return cue.key == "победу" and not name.oblique
    counts = clause.of("count")
    is_exact = bool(counts) and len(counters_of(counts[0].tokens)) == 1
    return is_exact and not clause.unknown and {"NAME", "TAKE"} <= clause.types


def _denies(clause: Clause) -> bool:
    is_spared = any(a.key == "не" and b.type == "TAKE" for a, b in pairwise(clause.tokens))
    is_plain = "NAME" in clause.types and "NUMBER" not in clause.types
    return (is_spared and is_plain) or any(token.key in ("без", "нет") for token in clause.tokens)


def _congratulates(clause: Clause, cue: Part) -> bool:
    """In «Коготь: с победой!» the only name is the speaker's, and he is not the winner."""
    parts = _unlabelled(clause.parts)
    is_named = any(part.rule == "who" for part in parts)
    return not is_named and any(a.type == "WITH" and b is cue for a, b in pairwise(parts))


def _unlabelled(parts: Sequence[Part]) -> Sequence[Part]:
    """The parts after the speaker's «Коготь:»."""
    is_label = len(parts) > 2 and parts[0].type == "NAME" and ":" in parts[1].tokens[0].lead
    return parts[is_label:]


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
    return is_holder or (not people and count.type == "COUNTER") or clause.has("REMAIN", "TOTAL")


def _is_awarded(person: Part) -> bool:
    """«За Тенью» and «за мной», but not «в бой за Тень»."""
    name = person.tokens[-1]
    is_holder = name.type != "NAME" or (name.oblique and is_instrumental(name.text))
    is_after_for = person.tokens[0].key == "за" and is_holder
    return is_after_for or person.type == "FAVOUR"


def _is_given(person: Part) -> bool:
    name = person.tokens[0]
    return name.type == "NAME" and name.oblique and is_receiving(name.text)


def _is_round_result(clause: Clause) -> bool:
    """«Раунд: Тень», «итог раунда — Тень»."""
    *cues, last = clause.parts
    is_set_off = last.type == "NAME" and bool(last.tokens[0].lead)
    return is_set_off and [cue.type for cue in cues if cue.rule == "cue"] in (
        ["ROUND"],
        ["TOTAL", "ROUND"],
    )


def _is_possessive(person: Part) -> bool:
    return person.type in ("SELF", "YOU") or person.tokens[0].oblique
