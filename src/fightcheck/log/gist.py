"""The gist of a sentence that gave no claim word for word: «Жан вкатил Полю среднюю».

Its telling words and the cases of its names say what it is about. That is a claim if they leave no
other sense, and otherwise a hint, which can raise a doubt but never an error.
"""

from collections.abc import Sequence

from fightcheck.log import parties
from fightcheck.log.clauses import VALUES, Clause
from fightcheck.log.counts import counters_of, hurts_of, is_epithet, is_reckoned, may_recall
from fightcheck.log.draft import Draft
from fightcheck.log.parts import Part
from fightcheck.log.reading import Reading
from fightcheck.log.record import Change, Claim, Defeat, Hint, Victory
from fightcheck.log.scanner import Token
from fightcheck.log.spelling import is_active

_TERSE = 3
_SHORT = 6
_PRIZES = ("раунд", "раундик", "round", "заход", "кон")
_WHOLES = ("бой", "поединок", "схватка", "схватку", "дуэль", "битва", "битву", "сражение")
_AS_NOUNS = ("е", "ую", "юю", "ко", "ок")
"""Endings with which an adjective may stand for the counter: «поймал среднее»."""
_DASHES = ("-", "–", "—")
"""They open a character's speech."""
_TAKING = ("берет", "забира", "взял", "забрал")
_AWARDING = ("TAKE", "WIN", "WINNER", "LOSE", "DROP", "FOR", "OWNER", "FAVOUR", "REMAIN", "AHEAD")
_OF_NO_RESULT = ("IDLE", "JOIN", "LEAVE", "ACTION", "FORFEIT")


class Gist:
    def __init__(self, draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
        self._draft, self._reading, self._round = draft, reading, round_
        self._clauses = [
            clause
            for clause in reading.clauses
            if not (clause.hedged or clause.has(*_OF_NO_RESULT))
            and not (rolled and (clause.rules & VALUES or clause.tokens[-1].depth))
        ]
        self._tokens = parties.unlabelled([t for clause in self._clauses for t in clause.tokens])
        self._span = reading.sentence.span()
        self._is_record = reading.unknown <= _SHORT and reading.sentence.stands_apart
        self._rolled = rolled

    def note(self) -> None:
        reading, score = self._reading, self._draft.system.score
        if reading.unknown and reading.sentence.line.text.startswith(_DASHES):
            return
        if not self._tokens or any(
            token.ids("action")
            for token in reading.tokens
            if token.meanings and token.type != "KIND"
        ):
            return
        if score and not ("FIGHT" in reading.types and "ROUND" not in reading.types):
            is_noted = self._tie(score) or self._round_taken(score)
        else:
            is_noted = not score and (self._hurt() or self._unhurt())
        if not is_noted:
            self._ending()

    def _claim(self, is_sure: bool, *senses: Claim) -> bool:
        """The first sense is the claim, if the words are a record and are `sure` to mean it."""
        if is_sure and self._is_record:
            self._draft.entries.append(senses[0])
        else:
            self._draft.hints.append(Hint(self._span, senses))
        return True

    def _tie(self, score: str) -> bool:
        for clause in self._clauses:
            is_prized = any(map(_is_prize, clause.tokens)) or clause.has("WINNER", "WIN", "LOSE")
            is_prized = is_prized or self._reading.types == {"NOBODY"}
            is_nobodys = "NOBODY" in clause.types or (
                "WINNER" in clause.types and clause.has("NOT") and "NAME" not in clause.types
            )
            is_tied = any(
                part.type == "TIE" and not is_epithet(clause, part) for part in clause.parts
            )
            if (is_tied and not clause.has("NOT", "SCORE")) or (is_nobodys and is_prized):
                if self._reading.sentence.words[0].key == "пока" or clause.unknown > _TERSE:
                    return False
                return self._claim(
                    clause.unknown <= 1, Change(self._span, self._round, None, (score,), 0)
                )
        return False

    def _round_taken(self, score: str) -> bool:
        for clause in self._clauses:
            tokens = parties.unlabelled(clause.tokens)
            is_marked = clause.parts[0].rule == "round" and clause is self._reading.clauses[0]
            is_won = clause.has("WIN", "WINNER", "LOSE", "OUT") and "ROUND" in clause.types
            is_won = is_won or (
                clause.types == {"TAKE", "NAME"} and any(t.key.startswith(_TAKING) for t in tokens)
            )
            is_won = is_won or ("AHEAD" in clause.types and not self._reading.unknown)
            if not (is_won or any(map(_is_prize, tokens[2 * is_marked :]))) or _is_denied(tokens):
                continue
            if any(part.number for part in clause.of("count")):
                continue
            if name := parties.victor(self._draft, tokens, self._tokens):
                is_awarded = parties.is_awarded(tokens, _AWARDING)
                is_told = is_awarded or any(t.oblique or is_active(t.key) for t in tokens)
                change = Change(self._span, self._round, name, (score,), None)
                is_sure = is_awarded and clause.unknown <= _TERSE
                return is_told and clause.unknown <= _SHORT and self._claim(is_sure, change)
        return False

    def _hurt(self) -> bool:
        """One exact counter, whichever words stand around it."""
        reading = self._reading
        said = [(c, p) for c in self._clauses for p in c.of("count") if not is_epithet(c, p)]
        exact = [
            p for c, p in said if len(counters_of(p.tokens)) == 1 and not parties.is_negated(c, p)
        ]
        stated = [_outcome(exact, self._tokens)] if exact and is_reckoned(reading) else exact
        counters = {counters_of(part.tokens) for part in stated}
        is_penalty = "SIGNED" in reading.types and "NAME" not in reading.types
        if len(counters) != 1 or is_penalty or any(part.number for part in stated):
            return False
        word = stated[0].tokens[0]
        is_placed = reading.unknown <= 1 or reading.has(*parties.PEOPLE)
        has_noun = len(said) > 1 or len(stated[0].tokens) > 1 or " " in word.text
        if not (has_noun or (self._is_record and is_placed and word.key.endswith(_AS_NOUNS))):
            return False
        victim, is_sure = parties.victim(self._draft, self._tokens)
        names = [victim] if victim and is_sure else list(self._draft.roster.fighters)
        if word.key.endswith("ой") and parties.is_governed(reading.sentence, word):
            if "DEAL" in reading.types or reading.unknown > _TERSE:
                return False
            is_sure = False
        is_held = not (is_sure and self._is_record) or may_recall(reading)
        change = Change(self._span, self._round, None, counters.pop(), None, is_held)
        return self._claim(is_sure, *(change._replace(fighter=name) for name in names))

    def _unhurt(self) -> bool:
        """«Оба мимо», «обошлось без повреждений», «Поль увернулся, ни царапины»."""
        hurts, reading = hurts_of(self._draft.system), self._reading
        if self._rolled and not reading.has("EVERYONE", "NOBODY"):
            return False
        clause = next(filter(_is_harmless, self._clauses), None)
        if (
            clause is None
            or not (hurts and self._is_record)
            or reading.has("TAKE", "OUT") > reading.has("NOT", "NOBODY")
        ):
            return False
        is_players = reading.sentence.author is not None and not self._draft.is_guest
        if reading.unknown > (1 if is_players else _SHORT) or clause.unknown > 2:
            return False
        has_names = any(token.type in parties.PEOPLE for token in self._tokens)
        is_own = clause.has("MISS", "DEAL") or is_players or parties.victim(self._draft, ())[1]
        is_listed = "NAME AND NAME" in " ".join(token.type for token in clause.tokens)
        is_of_all = is_listed or reading.has("EVERYONE", "NOBODY") or not (has_names or is_own)
        if is_of_all:
            is_sure = reading.unknown <= _TERSE and not reading.has("SELF", "YOU")
            return self._claim(is_sure, Change(self._span, self._round, None, hurts, 0))
        victim, is_sure = parties.victim(
            self._draft, parties.unlabelled(clause.tokens), self._tokens
        )
        names = [victim] if victim and is_sure else list(self._draft.roster.fighters)
        is_sure = is_sure and not clause.unknown and not (is_players and reading.unknown)
        return self._claim(is_sure, *(Change(self._span, self._round, n, hurts, 0) for n in names))

    def _ending(self) -> None:
        """What is said of the end counts only if no roll follows."""
        draft, reading, span = self._draft, self._reading, self._span
        for clause in self._clauses:
            tokens = parties.unlabelled(clause.tokens)
            if _is_denied(tokens) or clause.unknown > _TERSE or "PAIR" in clause.types:
                continue
            if any(map(_is_other_victory, [None, *tokens], tokens, [*tokens[1:], None])):
                continue
            fights = (
                t
                for t in tokens
                if t.type == "FIGHT" and not parties.is_governed(reading.sentence, t)
            )
            is_fights = any(t.key in _WHOLES for t in fights) and parties.is_awarded(
                tokens, ("TAKE", "FAVOUR")
            )
            is_fights = is_fights or {"FIGHT", "AHEAD"} <= clause.types
            if is_fights or clause.has("WIN", "WINNER", "LOSE"):
                if name := parties.victor(draft, tokens, self._tokens):
                    is_whole = reading.has("FIGHT", "WINNER", "OVER")
                    victory = Victory(span, self._round, (name,), maybe_round=not is_whole)
                    if self._is_record and is_whole and clause.unknown <= 2:
                        draft.entries.append(victory)
                    else:
                        draft.endings.append(Hint(span, (victory, *self._round_won(name))))
                    return
            elif clause.has("OUT", "GONE", "FALL") or {"FIGHT", "OVER"} <= clause.types:
                self._fall(clause)

    def _round_won(self, name: str) -> list[Claim]:
        score = self._draft.system.score
        return [Change(self._span, self._round, name, (score,), None)] if score else []

    def _fall(self, clause: Clause) -> None:
        draft, reading = self._draft, self._reading
        names = [t.key for t in parties.unlabelled(clause.tokens) if t.type == "NAME"]
        if "GONE" in clause.types:
            if len(names) == 1 and clause.unknown <= 2 and _rolled_apart(draft, names[0]):
                self._claim(True, Defeat(self._span, self._round, names[0]))
        elif "FALL" not in clause.types or (names and not reading.unknown and self._is_record):
            fallen = names or draft.roster.fighters
            senses = tuple(Defeat(self._span, self._round, name) for name in fallen)
            draft.endings.append(Hint(self._span, senses))


def _outcome(counts: Sequence[Part], tokens: Sequence[Token]) -> Part:
    """What a reckoning comes to: its last counter, or the one before «вместо»."""
    instead = next((token.start for token in tokens if token.key == "вместо"), None)
    before = [part for part in counts if instead is not None and part.tokens[0].start < instead]
    return (before or counts)[-1]


def _is_prize(token: Token) -> bool:
    return token.type == "COUNTER" or (token.type == "ROUND" and token.key in _PRIZES)


def _is_other_victory(before: Token | None, word: Token, after: Token | None) -> bool:
    """«Выиграл время» has an object of its own, and «с победой!» is said to someone else."""
    has_object = (
        after is not None and after.type == "WORD" and not after.lead and is_active(word.key)
    )
    return word.type == "WIN" and (has_object or (before is not None and before.type == "WITH"))


def _is_denied(tokens: Sequence[Token]) -> bool:
    return any(token.type in ("NOT", "NOBODY") for token in tokens)


def _is_harmless(clause: Clause) -> bool:
    is_denied = clause.has("NOT", "NOBODY") or clause.tokens[-1].key == "ноль"
    if clause.has("UNHURT", "MISS"):
        return not is_denied or "NOBODY" in clause.types
    counts = clause.of("count")
    is_of_any = bool(counts) and all(len(counters_of(part.tokens)) > 1 for part in counts)
    if counts and not is_of_any:
        return False
    if clause.types == {"NOBODY"}:
        return True
    is_blow = any(map(parties.is_striking, clause.tokens)) or (
        is_of_any and not clause.has("ACTION", "USE")
    )
    return is_denied and is_blow


def _rolled_apart(draft: Draft, name: str) -> bool:
    """Whether his last roll was not the one that his foe made, as when one runs and one chases."""
    own, foe = draft.last_rolls.get(name), draft.last_rolls.get(draft.roster.only_foe(name) or "")
    return own is not None and foe is not None and own.kind != foe.kind
