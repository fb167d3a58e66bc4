"""Whom a claim is about: its subject, the one he strikes, or the one last spoken of."""

from collections.abc import Sequence

from fightcheck.log.claims.parties import SOURCES, meant
from fightcheck.log.draft import Draft
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token

_VERBS = ("TAKE", "DROP", "DEAL", "WIN", "OUT", "LOSE")
_THE_OTHER = ("тот", "та")


class Subjects:
    """Carries a subject along one sentence: «Поль получает ранение, выбывает»."""

    def __init__(self, draft: Draft, reading: Reading, rolled: bool) -> None:
        self._draft, self._reading, self._rolled = draft, reading, rolled
        self._spoken_of: list[str] = []

    def recall(self, clause: Clause) -> None:
        self._spoken_of = self.named(clause.of("who"))

    def named(self, people: Sequence[Part]) -> list[str]:
        found = (self._meant(part.tokens[-1]) for part in people)
        return list(dict.fromkeys(name for name in found if name))

    def _meant(self, token: Token) -> str | None:
        is_roller = self._rolled and "NAME" not in self._reading.types
        draft = self._draft
        return draft.fighter(token) if is_roller else meant(draft, token, self._reading.tokens)

    def of(self, clause: Clause, cue: Part) -> list[str]:
        """The names in the nominative, or failing that any that the clause has."""
        people = [p for p in self._people(clause) if p.type not in ("AT", "WITH")]
        people = [p for p in people if p.tokens[0].key not in SOURCES]
        favoured = [part for part in people if part.type == "FAVOUR"]
        chosen = favoured or [part for part in people if not part.tokens[-1].oblique]
        in_front = [part for part in chosen if part.tokens[0].start <= cue.tokens[0].start]
        behind = [part for part in chosen if part not in in_front]
        is_announced = cue.type == "WINNER" and any(":" in p.tokens[0].lead for p in behind[:1])
        chosen = behind if is_announced else in_front or chosen or people
        if not chosen and self._spoken_of and clause.tokens[0].key in _THE_OTHER:
            self._spoken_of = self._draft.roster.foes(self._spoken_of[0])
        elif "EVERYONE" in clause.types and len(self._draft.roster) == 2 and len(chosen) != 1:
            self._spoken_of = list(self._draft.roster.fighters)
        else:
            self._spoken_of = (
                self.named(chosen) if chosen else self._spoken_of or self._implied(clause)
            )
        return self._spoken_of

    def victims(self, clause: Clause, cue: Part) -> list[str]:
        """Who suffers in «Жан ранит Поля»: the object, or else the striker's only foe."""
        people = [p for p in self._people(clause) if p.tokens[0].key not in ("за", *SOURCES)]
        strikers = self._strikers(clause)
        objects = [p for p in people if _is_object(p) and p not in strikers] or people[1:][-1:]
        verb = next((t for t in clause.tokens if t.type in ("DEAL", "COMPARE")), cue.tokens[0])
        objects = [part for part in objects if part.tokens[0].start > verb.start] or objects
        if objects:
            self._spoken_of = self.named(objects)
        elif "EVERYONE" in clause.types:
            self._spoken_of = list(self._draft.roster.fighters)
        else:
            striker = next(iter(self.of(clause, cue)), self._draft.subject)
            foe = self._draft.roster.only_foe(striker)
            self._spoken_of = [foe] if foe else []
        return self._spoken_of

    def spared(self) -> list[str]:
        """Who is unhurt in «Поль отбил удар, ранения нет» and «Жан промахнулся, ранения нет»."""
        tokens = self._reading.tokens
        names = [token for token in tokens if token.type == "NAME"]
        if len(names) != 1 or names[0] is not tokens[0] or names[0].oblique or tokens[1].lead:
            return []
        is_striker = tokens[1].ids("kind")[:1] == [next(iter(self._draft.system.rolls))]
        if is_striker or self._reading.has("DEAL", "MISS"):
            return list(filter(None, [self._draft.roster.only_foe(names[0].key)]))
        return [names[0].key]

    def compared(self) -> list[str]:
        """Who is struck in «атака Жана 17 против защиты Поля 10 — среднее ранение»."""
        reading = self._reading
        names = list(dict.fromkeys(t.key for t in reading.tokens if t.type == "NAME"))
        kinds = [id_ for token in reading.tokens for id_ in token.ids("kind")]
        is_blow_first = kinds[:1] in ([], [next(iter(self._draft.system.rolls))])
        is_comparison = reading.has("VERSUS", "COMPARE") and len(names) == 2
        return names[1:] if is_comparison and is_blow_first and not self._draft.system.score else []

    def _strikers(self, clause: Clause) -> list[Part]:
        """The name in «удар Жана проходит» is oblique, and yet no object."""
        blow = [next(iter(self._draft.system.rolls))]
        return [
            name
            for word, name, verb in zip(
                clause.parts, clause.parts[1:], clause.parts[2:], strict=False
            )
            if word.tokens[-1].ids("kind")[:1] == blow
            and (name.type, verb.type) == ("NAME", "DEAL")
        ]

    def _people(self, clause: Clause) -> list[Part]:
        """In «Жан: Поль ранен» the first name is only the speaker's."""
        people, parts = clause.of("who"), clause.parts
        is_label = len(people) > 1 and people[0] is parts[0] and ":" in parts[1].tokens[0].lead
        return people[1:] if is_label else people

    def _implied(self, clause: Clause) -> list[str]:
        """With no name, «получаю ранение» is the speaker, and after a roll, its roller."""
        draft = self._draft
        verbs = [token for token in clause.tokens if token.type in _VERBS]
        finite = [t for t in verbs if not t.key.startswith(("победа", "победу", "поражени"))]
        if not verbs and (struck := self.compared()):
            return struck
        is_alone = sum(token.type == "NAME" for token in self._reading.tokens) < 2
        if finite and (self._rolled or draft.in_table) and draft.subject and is_alone:
            return [draft.subject]
        if verbs and verbs[0].type == "TAKE" and clause.parts[0].tokens[0] is verbs[0]:
            return self._opener() or self._speaker(clause, verbs, finite)
        return self._speaker(clause, verbs, finite)

    def _opener(self) -> list[str]:
        """The one name of «Поль почти увернулся, но получает ранение»."""
        first, *rest = self._reading.tokens
        is_alone = all(token.type not in ("NAME", "SELF", "PRONOUN") for token in rest)
        return [first.key] if first.type == "NAME" and not first.oblique and is_alone else []

    def _speaker(self, clause: Clause, verbs: list[Token], finite: list[Token]) -> list[str]:
        draft = self._draft
        is_own = any(token.key.endswith(("ю", "у")) for token in finite)
        is_terse = not self._reading.unknown and any(t.type in ("TAKE", "DROP") for t in verbs)
        is_level = not (verbs or draft.system.score) and _is_level(clause)
        return [draft.speaker] if draft.speaker and (is_own or is_terse or is_level) else []


def _is_level(clause: Clause) -> bool:
    """«Здоровье 8» or «осталось 5 хп», and nothing more."""
    *cues, count = clause.parts
    is_told = [cue.type for cue in cues] == ["REMAIN"] or (not cues and count.type == "COUNTER")
    return is_told and count.rule == "count" and count.number is not None


def _is_object(person: Part) -> bool:
    name = person.tokens[-1]
    is_pronoun = name.type in ("SELF", "YOU") and name.key not in ("я", "ты")
    return name.oblique or is_pronoun or person.type in ("AT", "FOR")
