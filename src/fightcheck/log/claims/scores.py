"""Claims of where a counter stands: «2:1 в пользу Тени», «у Поля 2 лёгких», «HP: 3»."""

from collections.abc import Sequence
from itertools import combinations

from fightcheck.log.cast.people import people, person
from fightcheck.log.claims.counters import amount_of, counters_of, hurts_of
from fightcheck.log.claims.parties import parties
from fightcheck.log.claims.weighing import note_claim
from fightcheck.log.notes import Notes
from fightcheck.log.record import Change, Claim, StatedValues
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.syntax.statement import PEOPLE
from fightcheck.log.words.scanner import FEW, Token, pair_of

_Held = tuple[tuple[str | None, int], ...]

_FIGURES = ("POINTS", "FEW", "DASHED", "FEW_DASHED")
_RECENT = 4
_MOST_UNOWNED = 9
"""A level above this that names nobody counts something else."""


def score(notes: Notes, phrase: Phrase) -> None:
    pair = phrase.one("PAIR", "TALLY")
    values = list(pair_of(pair)) if pair else [_value(phrase, t) for t in phrase.all(*_FIGURES)]
    listed, round_ = counters_of(phrase.all("COUNTER")), _round_scored(notes)
    counter = listed[0] if len(listed) == 1 else None if listed else notes.system.score
    may_be_totals = counter is None or (max(values) > FEW and not phrase.has("SCORED", "COUNTER"))
    if _is_figure(notes, phrase):
        notes.ignore(phrase, "figure")
    elif may_be_totals and _are_of_one_round(notes, values):
        notes.ignore(phrase, "retelling")
    elif counter is None or round_ == 0:
        notes.ignore(phrase, "no-score" if counter is None else "preface")
    elif phrase.has("STRANGER") and notes.rolls:
        notes.doubt("stranger-wins")
    else:
        held = tuple(zip(_holders(notes, phrase, values), values, strict=True))
        is_early = phrase.rule == "bare_score" and round_ != notes.dated
        may_be_rolls = is_early or (phrase.has("TOTAL") and max(values) > _MOST_UNOWNED)
        standing = StatedValues(notes.span_of(phrase), round_, counter, held)
        note_claim(notes, phrase, [standing], not may_be_rolls)


def leading(notes: Notes, phrase: Phrase) -> None:
    """With no figures, it holds at any score at which he has more."""
    leader = person(notes, phrase.all("LEADER")[0])
    pairs = combinations(range(_MOST_UNOWNED + 1), 2)
    _note_any_score(notes, phrase, [((leader, more), (None, less)) for less, more in pairs])


def shutout(notes: Notes, phrase: Phrase) -> None:
    """Beside a winner, it says that someone has no points."""
    _note_any_score(notes, phrase, [((None, 0),)] if notes.statement.of("won") else [])


def _note_any_score(notes: Notes, phrase: Phrase, scores: Sequence[_Held]) -> None:
    span, counter = notes.span_of(phrase), notes.system.score
    if counter and scores and notes.statement.is_whole(phrase):
        senses = (StatedValues(span, notes.dated, counter, held) for held in scores)
        note_claim(notes, phrase, [], False, senses)
    else:
        notes.ignore(phrase, "story")


def level(notes: Notes, phrase: Phrase) -> None:
    """«Тени осталось одно очко» counts what she lacks, and is no claim."""
    statement, (names, is_sure) = notes.statement, parties(notes, phrase)
    is_anyones = not statement.has(*PEOPLE, "EVERYONE") and len(hurts_of(notes.system)) > 1
    if is_anyones and not (notes.in_table or statement.of(*ROLLS)):
        names = ()
    owners: Sequence[str | None] = names or [None]
    found = (
        _level(notes, phrase, part, name) for part in phrase.within("count") for name in owners
    )
    claims = list(filter(None, found))
    is_lacked = counters_of(phrase.all("HELD")) == (notes.system.score,) and statement.says("LEFT")
    if not names and any(number.value > _MOST_UNOWNED for number in phrase.all("LEVEL")):
        notes.ignore(phrase, "quantity")
    elif is_lacked or not claims:
        notes.ignore(phrase, "reminder")
    else:
        note_claim(notes, phrase, claims, is_sure)
        notes.spoken_of = list(names)


def _level(notes: Notes, phrase: Phrase, part: Phrase, name: str | None) -> Claim | None:
    """After «ещё», or of a loss, the number is what the round did."""
    words, (number,), span = part.all("HELD", "STOCK"), part.all("LEVEL"), notes.span_of(phrase)
    counters, is_loss = counters_of(words), any(word.ids("loss") for word in words)
    is_more = any("MORE" in token.classes for token in notes.statement.tokens[: phrase.last + 1])
    is_of_any = len(counters) > 1
    if counters and (is_more or is_loss or (is_of_any and number.value < 2)):
        amount = amount_of(notes.system, counters[0], number, is_loss)
        return Change(span, notes.dated, name, counters, amount, is_of_any and amount != 0)
    if len(counters) == 1:
        return StatedValues(span, _round_scored(notes), counters[0], ((name, number.value),))
    return None


def _is_figure(notes: Notes, phrase: Phrase) -> bool:
    """Bare numbers in words, which count a thing that the grammar does not know."""
    is_spelled = phrase.rule == "bare_score" and all(token.is_word for token in phrase.tokens)
    statement = notes.statement
    return is_spelled and not (statement.is_whole(phrase) or statement.says("NAME", "POINT"))


def _are_of_one_round(notes: Notes, values: Sequence[int]) -> bool:
    """Whether they are numbers of rolls that were set against each other."""
    rolls = notes.rolls[-min(_RECENT, len(notes.last_rolls) * len(notes.system.rolls)) :]
    return set(values).issubset(number for roll in rolls for number in roll.numbers)


def _value(phrase: Phrase, token: Token) -> int:
    """The dash of «2-1» is no minus, while that of «Бриан — -1» is."""
    return token.value if phrase.has("HOLDER", "HOLDER_OF") and token.lead else abs(token.value)


def _round_scored(notes: Notes) -> int | None:
    """«Раунд 3 (1:1)» gives the score that the round starts with."""
    round_, statement = notes.dated, notes.statement
    if not round_ or not statement.of("mark") or statement.of(*ROLLS):
        return round_
    played = max((roll.round or round_ for roll in notes.last_rolls.values()), default=0)
    return round_ - (played < round_)


def _holders(notes: Notes, phrase: Phrase, values: list[int]) -> Sequence[str | None]:
    """Whose each number is, as far as the words say. «Не в пользу» names who has the less."""
    holders = people(notes, phrase.all("HOLDER", "HOLDER_OF", "WHO"))
    if len(holders) == len(values):
        return holders
    leader = phrase.one("LEADER", "LEADER_OF", "OWN_FAVOUR")
    own = values.index(min(values) if phrase.has("NEVER") else max(values))
    return [person(notes, leader) if leader and at == own else None for at in range(len(values))]
