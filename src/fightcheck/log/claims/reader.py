"""What players say came of the rolls: rounds won, the winner, who is out."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.claims.changes import ChangeReader
from fightcheck.log.claims.counts import counters_of, is_of_whole_fight
from fightcheck.log.claims.parties import is_governed
from fightcheck.log.draft import Draft
from fightcheck.log.record import Change, Defeat, Victory
from fightcheck.log.words.clauses import VALUES, Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.spelling import is_instrumental, is_receiving
from fightcheck.span import Span

_STORY = 6
"""A sentence with more unknown words than this is story."""
_HERE = ("здесь", "тут", "сейчас", "снова", "опять", "вновь")
_SO_FAR = ("пока", "уступает", "продолжается")
_TURN_WORDS = ("ход", "обмен", "pass")


class ClaimReader:
    """Reads the clauses of one sentence. `rolled` when the sentence also holds a roll."""

    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self.draft, self.reading, self.round = draft, reading, round_
        self._changes = ChangeReader(draft, reading, round_, rolled)
        self.subjects = self._changes.subjects
        self._fallen: list[str] = []

    def read(self, clause: Clause) -> None:
        if clause.hedged or (self.reading.unknown > _STORY and not _is_outright(clause)):
            return
        if "FORFEIT" in self.reading.types:
            if not any(token.ids("action") for token in self.reading.tokens):
                self.draft.remark("not-covered", "forfeit", self.reading.sentence.span())
        elif clause.has("NOT", "NOBODY"):
            self._changes.no_change(clause)
        elif clause.is_claim:
            for part in clause.parts[: _STORY * 4]:
                self._claim(clause, part)
        elif not clause.unknown and clause.rules.isdisjoint(VALUES):
            self._taken(clause)
            self.subjects.recall(clause)

    def _claim(self, clause: Clause, part: Part) -> None:
        if part.rule == "count":
            self._changes.count(clause, part)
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
        elif part.type == "OUT" and clause.unknown <= (0 if "OWNER" in clause.types else 2):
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


def _is_outright(clause: Clause) -> bool:
    """Claims even amid story: «…, и Поль получает среднее ранение», «… победу одержала Тень»."""
    if [part.type for part in clause.parts[-2:]] == ["WIN", "NAME"]:
        cue, name = (part.tokens[0] for part in clause.parts[-2:])
        return cue.key == "победу" and not name.oblique
    counts = clause.of("count")
    is_exact = bool(counts) and len(counters_of(counts[0].tokens)) == 1
    return is_exact and not clause.unknown and {"NAME", "TAKE"} <= clause.types


def _congratulates(clause: Clause, cue: Part) -> bool:
    """In «Коготь: с победой!» the only name is the speaker's, and he is not the winner."""
    parts = _unlabelled(clause.parts)
    is_named = any(part.rule == "who" for part in parts)
    return not is_named and any(a.type == "WITH" and b is cue for a, b in pairwise(parts))


def _unlabelled(parts: Sequence[Part]) -> Sequence[Part]:
    """The parts after the speaker's «Коготь:»."""
    is_label = len(parts) > 2 and parts[0].type == "NAME" and ":" in parts[1].tokens[0].lead
    return parts[is_label:]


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
