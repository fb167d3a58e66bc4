"""Claims of who took a round or the fight, and who is out of it."""

from collections.abc import Iterator, Sequence

from fightcheck.log.cast.people import names_in
from fightcheck.log.claims.counters import spoken_counters
from fightcheck.log.claims.parties import ABOUT, AGAINST, Parties, likely_subject, parties
from fightcheck.log.claims.weighing import note_claim
from fightcheck.log.notes import Notes
from fightcheck.log.record import Change, Claim, Defeat, Victory
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS

_RESULTS = ("WINS", "WINNER", "VICTORY", "LOSES", "DEFEAT", "POINT")
_AWARDING = ("TAKE", "BEHIND", "FAVOUR", "AHEAD", "DROP", "POINTER")
_LOSING = ("LOSES", "DROP", "DEFEAT")


def won(notes: Notes, phrase: Phrase) -> None:
    if reason := _why_no_result(notes, phrase):
        notes.ignore(phrase, reason)
        return
    if _is_strangers(notes, phrase):
        _won_by_stranger(notes, phrase)
        return
    names, is_sure = _winners(notes, phrase)
    claims = _victories(notes, phrase, names if is_sure else names[:1])
    note_claim(
        notes, phrase, claims, is_sure and not _is_sigh(phrase), _senses(notes, phrase, names)
    )
    notes.spoken_of = notes.foes(names[0]) if phrase.has(*_LOSING) and names else [*names]


def may_win(notes: Notes, phrase: Phrase) -> None:
    """An unknown verb between a fighter and the round may well give it to him."""
    if notes.system.score and not notes.is_story:
        note_claim(notes, phrase, _points(notes, phrase, parties(notes, phrase).names), False)
    else:
        notes.ignore(phrase, "story")


def not_won(notes: Notes, phrase: Phrase) -> None:
    """One who has not taken a round may have lost it or tied it, so it is only a hint."""
    span, score, names = notes.span_of(phrase), notes.system.score, parties(notes, phrase).names
    if score and names:
        note_claim(notes, phrase, [Change(span, notes.dated, names[0], (score,), 0)], False)
    else:
        notes.ignore(phrase, "denial")


def tie(notes: Notes, phrase: Phrase) -> None:
    """«Пока ничья» and «поровну, 1:1» are about the score, not the round."""
    statement, span, score = notes.statement, notes.span_of(phrase), notes.system.score
    is_level = any(t.type == "PAIR" and len({*t.key.split(":")}) == 1 for t in statement.tokens)
    named = [token.key for token in statement.tokens[: phrase.first] if token.type == "NAME"]
    draw = Victory(span, notes.dated, ())
    if _is_of(notes, phrase, "FIGHT"):
        note_claim(notes, phrase, [draw], True)
    elif score is None and statement.of(*ROLLS):
        notes.ignore(phrase, "retelling")
    elif score is None:
        unhurt = Change(span, notes.dated, None, spoken_counters(notes.system), 0)
        note_claim(notes, phrase, [unhurt], False, [draw])
    elif phrase.has("WITHOUT", "NONE") and named and not statement.has("NOBODY"):
        note_claim(notes, phrase, [Change(span, notes.dated, named[-1], (score,), 0)], False)
    elif (is_level or statement.says("SO_FAR")) and not phrase.has("ROUNDS"):
        notes.ignore(phrase, "reminder")
    else:
        note_claim(notes, phrase, [Change(span, notes.dated, None, (score,), 0)], True)


def out(notes: Notes, phrase: Phrase) -> None:
    """«Поль падает» may only be story, and «Поль ушёл» tells an end only after a chase."""
    statement, span = notes.statement, notes.span_of(phrase)
    names, is_sure = parties(notes, phrase)
    if phrase.rule == "fallen":
        is_sure = phrase.has("GONE") and len(names) == 1 and _rolled_apart(notes, names[0])
        is_story = not is_sure and (phrase.has("GONE") or not statement.is_covered)
    else:
        is_story = not (statement.is_covered or statement.has("NAME", "SELF", "YOU"))
    if (after := statement.after(phrase)) and after.oblique and not after.lead:
        names, is_sure = [after.key], False
    if is_story:
        notes.ignore(phrase, "story")
        return
    claims: list[Claim] = [Defeat(span, notes.dated, name) for name in names]
    if notes.system.score and names and _is_of(notes, phrase, "ROUNDS"):
        claims = _points(notes, phrase, notes.foes(names[0])[:1])
    anyone = [Defeat(span, notes.dated, name) for name in notes.roster.fighters if not names]
    note_claim(notes, phrase, claims, is_sure, anyone)
    notes.spoken_of = list(names)


def result(notes: Notes, phrase: Phrase) -> None:
    """A spec's own result is about the one named, else the one whose roll stands on the line."""
    (word,), names = phrase.all("OUTCOME"), parties(notes, phrase).names
    counters, amount = (word.ids("result")[0],), 0 if phrase.has("NEVER") else None
    fighter = next(iter(names), None)
    note_claim(
        notes, phrase, [Change(notes.span_of(phrase), notes.dated, fighter, counters, amount)], True
    )


def forfeit(notes: Notes, phrase: Phrase) -> None:
    if notes.statement.mood(phrase) == "fact" and not notes.statement.has("ACTION"):
        notes.remark("not-covered", "forfeit", notes.sentence.span())
    notes.account(phrase, "claim", sure=False)


def _winners(notes: Notes, phrase: Phrase) -> Parties:
    """A prize that names nobody may have gone to anyone. Foes do not win together."""
    names, is_sure = parties(notes, phrase, is_foes=phrase.has(*_LOSING))
    is_named = phrase.has(*ABOUT, *AGAINST)
    is_busy = not (names and (is_sure or is_named)) and bool(
        notes.statement.of("declaration", *ROLLS)
    )
    follows_defeat = not is_named and phrase.has("FIGHT") and bool(notes.statement.of("out"))
    if is_busy or follows_defeat:
        return Parties(list(notes.roster.fighters), False)
    if not names or _is_parted(notes, phrase) or not (is_sure or is_named):
        likely = likely_subject(notes) or (list(names) if notes.spoken_of else [])
        if likely and phrase.has(*_LOSING):
            return Parties(notes.foes(likely[0]), False)
        named = {name.key for name in names_in(notes.statement.tokens)}
        return Parties(likely if likely or len(named) > 1 else [*notes.roster.fighters], False)
    sides = {notes.roster.fighters[name].side for name in names}
    are_foes = len(sides - {None}) > 1 or len(names) == len(notes.roster)
    return Parties(names, is_sure and not are_foes)


def _victories(notes: Notes, phrase: Phrase, names: Sequence[str]) -> list[Claim]:
    """A bare «Тень победила» may be about the round or the fight: the referee tells which."""
    statement = notes.statement
    is_final = phrase.has("WINNER") or (statement.has("OVER") and not statement.has("ROUND"))
    is_prized = phrase.has("ROUNDS", "TURN", "POINT", "GAIN", "POINTER")
    of_fight = phrase.has("FIGHT") or (_is_of(notes, phrase, "FIGHT") and not is_prized)
    is_here = notes.in_table or (statement.says("HERE") and not is_final)
    is_local = (
        (is_here and notes.system.score)
        or phrase.rule == "ahead"
        or _is_of(notes, phrase, "ROUNDS")
    )
    of_round = is_prized or (is_local and not of_fight)
    claims = _points(notes, phrase, names) if of_round else []
    if names and (of_fight or not of_round):
        maybe_round = not (of_fight or is_final)
        claims.append(Victory(notes.span_of(phrase), notes.dated, tuple(names), maybe_round))
    return claims


def _senses(notes: Notes, phrase: Phrase, names: Sequence[str]) -> Iterator[Claim]:
    """What an unsure phrase may mean: that any of them won, be it only the round."""
    for name in names:
        yield from _victories(notes, phrase, [name])
    if not phrase.has("FIGHT"):
        yield from _points(notes, phrase, names)


def _points(notes: Notes, phrase: Phrase, names: Sequence[str]) -> list[Claim]:
    span, score = notes.span_of(phrase), notes.system.score
    return [Change(span, notes.dated, name, (score,), None) for name in names] if score else []


def _is_of(notes: Notes, phrase: Phrase, terminal: str) -> bool:
    """Whether a phrase, or an «в этом бою» of its sentence, names the fight or the round."""
    return phrase.has(terminal) or any(one.has(terminal) for one in notes.statement.of("when"))


def _why_no_result(notes: Notes, phrase: Phrase) -> str | None:
    """«Бой Тени» only names a fight, and «пока проигрывает 1:2» only goes with the score."""
    statement = notes.statement
    if notes.system.score is None and not phrase.has("FIGHT"):
        is_of_round = phrase.has("TURN", "GAIN", "POINTER") or _is_of(notes, phrase, "ROUNDS")
        if is_of_round or phrase.rule == "ahead" or notes.in_table:
            return "no-score"
    is_leading = statement.says("SO_FAR", "GOES_ON") or phrase.has("AHEAD")
    if is_leading and statement.of("score", "bare_score") and not phrase.has_part("prize"):
        return "reminder"
    if statement.of("joining") and not phrase.has(*_RESULTS):
        return "story"
    return None if phrase.has(*_RESULTS) or _is_awarded(notes, phrase) else "title"


def _is_awarded(notes: Notes, phrase: Phrase) -> bool:
    """Whether a round or a fight with no word of result is said to have gone to someone."""
    if phrase.rule == "ahead":
        return notes.statement.is_whole(phrase)
    if phrase.has(*_AWARDING) or not phrase.has(*ABOUT):
        return phrase.rule == "won"
    is_own = any(token.type in ("SELF", "YOU", "OWNED") for token in phrase.tokens)
    if phrase.has("FIGHT") and not phrase.has("ROUNDS"):
        return is_own and notes.statement.is_whole(phrase)
    words = notes.statement.over(phrase)
    return "COUNTED" not in words[0].classes and all(token.type != "IN" for token in words)


def _is_sigh(phrase: Phrase) -> bool:
    """A bare «я проиграл» may be despair."""
    return not phrase.has_part("prize") and any(t.type == "SELF" for t in phrase.all("FOE"))


def _is_parted(notes: Notes, phrase: Phrase) -> bool:
    """An object before «и» goes with the words before it: «обошла Когтя и взяла очко»."""
    return phrase.terminals[0] == "WHOM" and any(
        token.type in ("AND", "COMMA") and token not in phrase.tokens
        for token in notes.statement.over(phrase)
    )


def _is_strangers(notes: Notes, phrase: Phrase) -> bool:
    if notes.statement.names and "speaker" not in notes.statement.rules:
        return False
    is_unknown = any(token.type == "WORD" for token in phrase.all("WHO", "STRANGER"))
    return is_unknown and phrase.has("WINS", "VICTORY", "WINNER", "STRANGER")


def _won_by_stranger(notes: Notes, phrase: Phrase) -> None:
    """A capital that only opens the sentence may be any word: «Честь дороже победы»."""
    statement = notes.statement
    is_alone = all(token in phrase.tokens for token in statement.tokens if token.type == "WORD")
    may_be_any_word = statement.tokens[0] in phrase.all("WHO") and not phrase.has("WINS")
    is_name = is_alone or not (may_be_any_word or notes.is_story)
    if is_name and notes.rolls and statement.mood(phrase) == "fact":
        notes.doubt("stranger-wins")
    else:
        span = notes.span_of(phrase)
        anyone = (Victory(span, notes.dated, (name,), True) for name in notes.roster.fighters)
        note_claim(notes, phrase, [], False, anyone)


def _rolled_apart(notes: Notes, name: str) -> bool:
    """Whether his last roll was not the one that his foe made, as when one runs and one chases."""
    own, foe = notes.last_rolls.get(name), notes.last_rolls.get(notes.only_foe(name) or "")
    return own is not None and foe is not None and own.kind != foe.kind
