"""What players say came of the rolls: rounds won, counters moved, the winner, who is out."""

from collections.abc import Sequence

from fightcheck.log.draft import Draft
from fightcheck.log.parts import Part
from fightcheck.log.reading import Clause, Reading
from fightcheck.log.record import Change, Defeat, Standing, Victory
from fightcheck.log.scanner import Token
from fightcheck.span import Span

_STORY = 6
"""A sentence with more unknown words than this is story, whatever else it holds."""
_ACTIVE_ENDINGS = ("ит", "ят", "ил", "ила", "или", "ает", "аю", "ню", "ds", "ts")
_FIRST_PERSON = ("ю", "у")


class ClaimReader:
    """Reads the clauses of one sentence, carrying «Поль получает ранение и выбывает» along."""

    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self.draft, self.reading, self.round, self.rolled = draft, reading, round_, rolled
        self.spoken_of: list[str] = []

    def read(self, clause: Clause) -> None:
        if (
            clause.hedged
            or self.reading.unknown > _STORY
            or "YOU" in clause.types
            and not clause.of("count")
        ):
            return
        if "NOT" in clause.types or "NOBODY" in clause.types:
            self._no_change(clause)
            return
        for part in clause.parts:
            if part.rule == "count":
                self._count(clause, part)
            elif part.type in ("WIN", "WINNER", "LOSE"):
                self._win(clause, part)
            elif part.type == "TIE" and not clause.unknown:
                self._tie(clause)
            elif part.type == "OUT":
                for name in self._subjects(clause, part):
                    self.draft.entries.append(Defeat(self._span(clause), self.round, name))
        if "claim" not in clause.rules and "count" not in clause.rules:
            self._taken(clause)
            if not self.rolled and not clause.unknown:
                self.spoken_of = self._names(clause.of("who"))

    def _win(self, clause: Clause, cue: Part) -> None:
        after = clause.parts[clause.parts.index(cue) + 1 :]
        is_anchored = "ROUND" in clause.types or "FIGHT" in clause.types or "PAIR" in clause.types
        has_object = bool(after) and after[0].rule == "prose" and not after[0].tokens[0].lead
        if clause.unknown > (2 if is_anchored else 1) or (has_object and not is_anchored):
            return
        if "TERM" in clause.types and "NUMBER" in clause.types and "NAME" not in clause.types:
            return
        names = self._subjects(clause, cue)
        if cue.type == "LOSE" and names:
            names = self.draft.roster.foes(names[0])
        if names:
            self._won(clause, names, is_final=cue.type == "WINNER" and not self.draft.in_table)

    def _taken(self, clause: Clause) -> None:
        """«Раунд за Тенью», «Тень берёт раунд», «бой за Когтем»."""
        if clause.unknown or clause.types.isdisjoint(["ROUND", "FIGHT"]):
            return
        people = clause.of("who")
        if "TAKE" not in clause.types:
            people = [p for p in people if p.type in ("FAVOUR", "SELF") or p.tokens[0].key == "за"]
            people = people or [p for p in clause.of("who") if _is_dative_after_round(clause, p)]
        if names := self._names(people):
            self._won(clause, names, is_final=False)

    def _won(self, clause: Clause, names: list[str], is_final: bool) -> None:
        draft, span, score = self.draft, self._span(clause), self.draft.system.score
        self.spoken_of = names
        of_round = "ROUND" in clause.types or (draft.in_table and "FIGHT" not in clause.types)
        if of_round and score:
            draft.entries += [Change(span, self.round, name, (score,), None) for name in names]
        if "FIGHT" in clause.types or not of_round:
            maybe_round = "FIGHT" not in clause.types and not is_final
            draft.entries.append(Victory(span, self.round, tuple(names), maybe_round))

    def _tie(self, clause: Clause) -> None:
        if "FIGHT" in clause.types:
            self.draft.entries.append(Victory(self._span(clause), self.round, ()))
        elif (score := self.draft.system.score) and not self._restates_score(clause):
            self.draft.entries.append(Change(self._span(clause), self.round, None, (score,), 0))

    def _restates_score(self, clause: Clause) -> bool:
        """«Пока ничья, 1:1» is about the score, not the round."""
        return (
            any(word.key == "пока" for word in self.draft.sentence.words) or "SCORE" in clause.types
        )

    def _no_change(self, clause: Clause) -> None:
        """«Без ранений», «никто не ранен». Any other negated claim is no claim."""
        counts = clause.of("count")
        if not counts or self.reading.unknown or self.rolled or "ACTION" in clause.types:
            return
        if "NOBODY" in clause.types or any(token.key == "без" for token in clause.tokens):
            names = self._names(clause.of("who"))
            if names or len(clause.tokens) == len(self.reading.tokens):
                for name in names or [None]:
                    counters = _counters(counts[0].tokens)
                    self.draft.entries.append(
                        Change(self._span(clause), self.round, name, counters, 0)
                    )

    def _count(self, clause: Clause, part: Part) -> None:
        before = clause.parts[: clause.parts.index(part)]
        unknown = sum(other.rule == "prose" for other in before)
        if (
            unknown > 1
            or clause.unknown > 4
            or any(
                t.ids("action")
                for t in self.reading.tokens
                if t.type != "KIND" and t in clause.tokens
            )
        ):
            return
        if (
            before
            and before[-1].type in ("FOR", "WITH", "TERM")
            or part.type == "WITH"
            or "TERM" in clause.types
        ):
            return
        counters, number = _counters(part.tokens), part.number
        verb = next((t for t in clause.tokens if t.type in ("TAKE", "DEAL", "DROP")), None)
        is_active = any(
            t.type == "COUNTER" and t.text.lower().endswith(_ACTIVE_ENDINGS) for t in part.tokens
        )
        is_loss = any(token.ids("loss") for token in part.tokens)
        if not counters or (unknown and not (verb or is_active)):
            return
        if self.rolled and not (verb or is_active or "NAME" in clause.types):
            return
        is_dealt = is_active or (verb is not None and verb.type == "DEAL")
        names = self._victims(clause, part) if is_dealt else self._subjects(clause, part)
        self.spoken_of = names
        is_total = "REMAIN" in clause.types or "TOTAL" in clause.types
        is_standing = not (verb or is_active or is_loss) and (
            is_total or _states_level(clause, part, self.draft)
        )
        span = self._span(clause)
        for name in names:
            if not is_standing:
                sign = -1 if is_loss or (verb and verb.type == "DROP") else 1
                amount = sign * number.value if number else None
                self.draft.entries.append(Change(span, self.round, name, counters, amount))
            elif number and len(counters) == 1:
                self.draft.entries.append(
                    Standing(span, self.round, counters[0], ((name, number.value),))
                )

    def _victims(self, clause: Clause, cue: Part) -> list[str]:
        people = [part for part in clause.of("who") if part.type != "FOR"]
        objects = [p for p in people if p.tokens[-1].oblique or p.type in ("AT", "SELF")]
        objects = [p for p in objects if p.tokens[-1].key != "я"]
        objects = objects or [p for p in people[1:] if p.type == "NAME"][-1:]
        objects += [p for p in clause.of("who") if p.tokens[0].key in ("to", "для")]
        if objects:
            return self._names(objects)
        if "EVERYONE" in clause.types:
            return list(self.draft.roster.fighters)
        strikers = self._subjects(clause, cue) or [self.draft.subject or ""]
        foe = self.draft.roster.only_foe(strikers[0])
        return [foe] if foe else []

    def _subjects(self, clause: Clause, cue: Part) -> list[str]:
        """Whom a clause is about: the names in the nominative, or failing that any it has."""
        people = clause.of("who")
        if (
            len(people) > 1
            and people[0].tokens[0] is self.reading.tokens[0]
            and ":" in clause.parts[1].tokens[0].lead
        ):
            people = people[1:]
        plain = [
            p
            for p in people
            if p.type not in ("AT", "WITH") and p.tokens[0].key not in ("от", "from")
        ]
        chosen = [p for p in plain if p.type == "FAVOUR"] or [
            p for p in plain if not p.tokens[-1].oblique
        ]
        position = clause.parts.index(cue)
        chosen = [p for p in chosen if clause.parts.index(p) < position] or chosen or plain
        if "EVERYONE" in clause.types and len(self.draft.roster) == 2 and len(chosen) != 1:
            return list(self.draft.roster.fighters)
        if chosen:
            return self._names(chosen)
        if self.spoken_of:
            return self.spoken_of
        verbs = [
            t for t in clause.tokens if t.type in ("TAKE", "DROP", "DEAL", "WIN", "OUT", "LOSE")
        ]
        is_own = any(t.key.endswith(_FIRST_PERSON) and t.key != "победу" for t in verbs)
        if (
            self.rolled
            and self.draft.subject
            and any(t.type != "WIN" or t.key.endswith("ет") for t in verbs)
        ):
            return [self.draft.subject]
        is_terse = bool(verbs) and not self.reading.unknown and verbs[0].type in ("TAKE", "DROP")
        return [self.draft.speaker] if self.draft.speaker and (is_own or is_terse) else []

    def _names(self, people: Sequence[Part]) -> list[str]:
        found = (self.draft.fighter(part.tokens[-1]) for part in people)
        return list(dict.fromkeys(name for name in found if name))

    def _span(self, clause: Clause) -> Span:
        return self.draft.span(clause.tokens[0], clause.tokens[-1])


def _counters(tokens: Sequence[Token]) -> tuple[str, ...]:
    """The counters that all the words allow: «ранение, лёгкое» is the light one."""
    lists = [ids for token in tokens if (ids := token.ids("counter") + token.ids("loss"))]
    return tuple(dict.fromkeys(id_ for id_ in lists[0] if all(id_ in ids for ids in lists)))


def _states_level(clause: Clause, part: Part, draft: Draft) -> bool:
    """«У Поля 2 лёгких ранения» and «HP: 3» tell a level; «1 очко Тени» tells a gain."""
    if part.number is None:
        return False
    people = clause.of("who")
    return bool(people) and (people[0].type == "OWNER" or not people[0].tokens[-1].oblique)


def _is_dative_after_round(clause: Clause, person: Part) -> bool:
    """«Раунд Тени», with nothing else said."""
    return len(clause.tokens) == 2 and clause.tokens[0].key == "раунд" and person.tokens[0].oblique
