"""How far a claim can be relied on.

One that the grammar covers whole, in a technical line, is an entry and may be an error. One that is
hedged, half understood or told as story is a hint: it is tried too, but gives at most a doubt.
"""

from collections.abc import Iterable, Sequence

from fightcheck.log.claims.parties import ABOUT, AGAINST
from fightcheck.log.notes import Notes
from fightcheck.log.record import Change, Claim, EndClaim, Hint
from fightcheck.log.syntax.phrases import Phrase

_OF_SCORE = ("ROUNDS", "POINT", "SCORED", "TALLY")
_OF_THE_GAME = (*_OF_SCORE, "FIGHT", "WINNER", "VICTORY", "TAKE", "DEAL", "LEVEL")


def note_claim(
    notes: Notes,
    phrase: Phrase,
    claims: Sequence[Claim],
    is_sure: bool,
    senses: Iterable[Claim] = (),
) -> None:
    """`claims` hold if the phrase means what it seems to. `senses` are what else it may mean."""
    statement, mood = notes.statement, notes.statement.mood(phrase)
    is_plain = mood == "fact" and statement.is_whole(phrase)
    is_firm = bool(claims) and is_sure and is_plain and _is_technical(notes, phrase)
    notes.claimed_to = phrase.last + 1
    if notes.is_story:
        notes.tellings.append(notes.sentence.span())
    if mood in ("denial", "supposition"):
        notes.ignore(phrase, mood)
    elif not statement.is_covered and notes.sentence.is_speech:
        notes.ignore(phrase, "speech")
    elif not notes.rolls and not (is_firm and _is_named(phrase)):
        _note_preface(notes, phrase, claims)
    elif is_firm:
        notes.entries += map(_of_any_round, claims) if notes.is_won else claims
        notes.account(phrase, "claim")
    elif notes.is_story and not (mood == "fact" and _tells_outcome(notes, phrase)):
        notes.ignore(phrase, "story")
    elif possible := tuple(dict.fromkeys((*claims, *senses))):
        _note_hint(notes, phrase, possible)
    else:
        notes.doubt("unread-claim")


def _of_any_round(claim: Claim) -> Claim:
    return claim._replace(maybe_held=True) if isinstance(claim, Change) else claim


def _note_preface(notes: Notes, phrase: Phrase, claims: Sequence[Claim]) -> None:
    """The winner or the score may stand above the rolls, and is then tried against them all."""
    is_result = phrase.has("SCORED") or (phrase.has("WINS", "WINNER") and _is_named(phrase))
    is_told = notes.is_story and not notes.statement.is_whole(phrase)
    if claims and is_result and notes.sentence.stands_apart and not is_told:
        notes.hints.append(Hint(notes.span_of(phrase), tuple(claims)))
        notes.account(phrase, "claim", sure=False)
    else:
        notes.ignore(phrase, "preface")


def _note_hint(notes: Notes, phrase: Phrase, senses: tuple[Claim, ...]) -> None:
    """Story that hints at the end of the fight counts only if no roll follows it."""
    is_told = notes.is_story or phrase.rule == "fallen"
    is_final = [isinstance(sense, EndClaim) for sense in senses]
    is_ending = is_final[0] and (is_told or (all(is_final) and not notes.statement.is_covered))
    (notes.endings if is_ending else notes.hints).append(Hint(notes.span_of(phrase), senses))
    notes.account(phrase, "claim", sure=False)


def _is_named(phrase: Phrase) -> bool:
    return any(token.type in ("NAME", "SELF") for token in phrase.all(*ABOUT, *AGAINST))


def _is_technical(notes: Notes, phrase: Phrase) -> bool:
    """Amid story, only the game's own terms make a clause technical: «…, и раунд за Тенью».

    A character may say «— Ничья.» of anything.
    """
    if len(notes.statement.tokens) == 1 and notes.sentence.is_speech:
        return False
    if not notes.is_story:
        return True
    return phrase.has(*_OF_THE_GAME) and (_is_named(phrase) or phrase.has("SCORED", "ROUNDS"))


def _tells_outcome(notes: Notes, phrase: Phrase) -> bool:
    """Whether story tells an outcome in so many words. A line of its own needs only a name."""
    statement = notes.statement
    is_termed = phrase.has(*_OF_SCORE) or any(" " in word.text for word in phrase.all("COUNTER"))
    is_terse = phrase.rule in ("won_tersely", "ahead")
    is_clear = is_termed or (statement.is_whole(phrase) and not (is_terse or phrase.rule == "tie"))
    if notes.sentence.stands_apart and statement.has("NAME") and is_clear:
        return True
    return _is_named(phrase) and not is_terse
