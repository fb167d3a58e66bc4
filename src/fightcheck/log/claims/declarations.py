"""The spec's actions, as players declare or refuse them.

Story changes nothing, so an action that is told as story is only a hint.
"""

from fightcheck.log.cast.people import names_in, person
from fightcheck.log.notes import Notes
from fightcheck.log.record import Declaration, Hint
from fightcheck.log.syntax.phrases import Phrase
from fightcheck.log.syntax.rolls import ROLLS
from fightcheck.log.words.spelling import ends_as
from fightcheck.log.words.vocabulary import of_systems

_SUPPOSING = ("IF", "HEDGE", "INTENT")
_RECENT = 4


def declaration(notes: Notes, phrase: Phrase) -> None:
    statement, fighter, actions = notes.statement, _actor(notes, phrase), _actions(notes, phrase)
    if is_asked := _is_asked(notes, phrase):
        asker = notes.speaker if notes.is_signed or not _is_advice(phrase) else None
        notes.asked = asker, actions[0]
    if fighter is None or is_asked or _is_advice(phrase):
        notes.ignore(phrase, "supposition")
        return
    span, amount = notes.span_of(phrase), _amount(phrase)
    declared = [Declaration(span, notes.round, fighter, id_, notes.turn, amount) for id_ in actions]
    notes.spoken_of, notes.claimed_to = [fighter], phrase.last + 1
    if statement.mood(phrase) == "denial" or any(
        "SPARES" in t.classes for t in statement.clause(phrase)
    ):
        notes.refusals += [] if notes.is_story else declared
        notes.ignore(phrase, "denial")
    elif _is_put_off(notes, phrase):
        notes.ignore(phrase, "supposition")
    elif _has_verb(notes, phrase) and _is_technical(notes, phrase):
        notes.entries += [one for one in declared if not _is_restated(notes, one)]
        notes.account(phrase, "declaration")
    else:
        is_plain = _may_declare(notes, phrase) and not _is_restated(
            notes, declared[0], anywhere=True
        )
        notes.hints += [Hint(span, (one,), is_plain) for one in declared]
        notes.account(phrase, "declaration", sure=False)


def note_actions_of_roll(notes: Notes, phrase: Phrase) -> None:
    """A word of a roll may also declare something for that roll: «выстрел», «верхом»."""
    for token in notes.statement.over(phrase):
        for id_ in token.ids("action"):
            if notes.subject and notes.system.actions[id_].timing == "roll":
                span = notes.span(token)
                notes.entries.append(Declaration(span, notes.round, notes.subject, id_, notes.turn))


def note_answer(notes: Notes) -> None:
    """«Да» to another's question declares the action, and so does «использую» after one's own."""
    statement = notes.statement
    if notes.asked is None or notes.speaker is None or statement.has("QUERY"):
        return
    asker, action = notes.asked
    consents = [token for token in statement.tokens if "CONSENT" in token.classes]
    is_own = notes.speaker == asker
    is_given = any(ends_as("first_person", t.key) for t in consents) if is_own else bool(consents)
    if is_given or statement.has("EQUALS") or not (is_own or notes.is_guest):
        notes.asked = None
    if notes.is_guest or notes.is_story or statement.has("ACTION", "IF", "HEDGE"):
        return
    answer = Declaration(notes.sentence.span(), notes.round, notes.speaker, action, notes.turn)
    if statement.has("NOT") and not is_own:
        notes.refusals.append(answer)
    elif is_given and not statement.has("NOT", "INTENT"):
        notes.entries.append(answer)
        notes.ledger.enter(answer.span, "declaration", "answer")


def _actions(notes: Notes, phrase: Phrase) -> list[str]:
    """Those that its words name, or else the one that spends the thing that it names.

    Beside an answer to a blow, the other words only tell what the answer did.
    """
    named = [id_ for token in phrase.all("ACTION") for id_ in token.ids("action")]
    spending = (of_systems(notes.system).done_with(thing.key) for thing in phrase.all("THING"))
    answers = [id_ for id_ in named if notes.system.actions[id_].timing == "answer"]
    is_means = any(ends_as("instrumental", thing.key) for thing in phrase.all("THING"))
    return list(dict.fromkeys(answers or (not is_means and named) or filter(None, spending)))


def _actor(notes: Notes, phrase: Phrase) -> str | None:
    """The fighter whom the action concerns: Поль in «Жан перевязывает рану Поля»."""
    verbs, names = phrase.all("ACTION", "USE"), names_in(notes.statement.tokens)
    subjects = [token for token in phrase.all("WHO") if token.type in ("NAME", "SELF")]
    is_healing = any(token.ids("counter") for token in phrase.tokens)
    is_strangers = any(not ends_as("first_person", word.key) for word in phrase.all("WHO"))
    is_for_another = is_healing or (is_strangers and not subjects)
    objects = [t for t in phrase.all("WHOM") if t.type in ("NAME", "SELF") and is_for_another]
    if named := objects or subjects:
        return person(notes, named[0])
    if notes.speaker and any(ends_as("first_person", verb.key) for verb in verbs):
        return notes.speaker
    if chosen := [t for t in names if t.oblique and is_healing] or [
        t for t in names if not t.oblique
    ]:
        return chosen[0].key
    if notes.speaker and not notes.is_guest:
        return notes.speaker
    return names[0].key if names else notes.subject


def _is_asked(notes: Notes, phrase: Phrase) -> bool:
    """The question of «пытаюсь убежать, Жан, догонишь?» is about something else."""
    later = notes.statement.tokens[phrase.last + 1 :]
    turns_to_another = any(token.type == "NAME" and not token.oblique for token in later)
    return notes.statement.has("QUERY") and not turns_to_another


def _is_advice(phrase: Phrase) -> bool:
    """«Ты используешь доспех» and «используй доспех» are said to the other player."""
    verbs = [token for token in phrase.all("ACTION", "USE") if not token.ids("attribute")]
    is_addressed = any(token.type == "YOU" for token in phrase.all("WHO"))
    return is_addressed or any(ends_as("second_person", verb.key) for verb in verbs)


def _is_put_off(notes: Notes, phrase: Phrase) -> bool:
    """«Хочу использовать доспех» declares it, as «потом использую» does not."""
    statement = notes.statement
    rest = [token for token in statement.tokens[phrase.last + 1 :] if "SO" not in token.classes]
    is_denied_after = any("NEVER" in token.classes for token in rest[:2])
    if is_denied_after or any("LATER" in token.classes for token in statement.clause(phrase)):
        return True
    words = (*statement.tokens[: phrase.first], *statement.clause(phrase))
    is_willed = all("WILLING" in word.classes for word in words if word.type in _SUPPOSING)
    return statement.mood(phrase) == "supposition" and (notes.is_story or not is_willed)


def _has_verb(notes: Notes, phrase: Phrase) -> bool:
    verbs = (token for token in notes.statement.tokens if token.classes & {"USE", "CONSENT"})
    return phrase.has("ACTION", "USE") or any(ends_as("first_person", verb.key) for verb in verbs)


def _is_technical(notes: Notes, phrase: Phrase) -> bool:
    """A line apart from the story, a footnote, the words of a roll, or a player's own «трачу»."""
    statement, is_whole = notes.statement, notes.statement.is_whole(phrase)
    is_own = any(ends_as("first_person", verb.key) for verb in phrase.all("ACTION", "USE"))
    is_beside_roll = bool(statement.of(*ROLLS)) and not notes.is_story
    if (
        phrase.tokens[0].depth
        or is_beside_roll
        or (is_whole and not notes.sentence.is_speech and is_own)
    ):
        return True
    if _is_common_word(phrase):
        return is_whole
    return notes.sentence.stands_apart or (is_whole and not statement.is_prose)


def _may_declare(notes: Notes, phrase: Phrase) -> bool:
    """Whether a line that is no declaration is so like one that the moderator should be asked."""
    statement = notes.statement
    is_bare = statement.is_covered and not (statement.of(*ROLLS, "item") or phrase.tokens[0].depth)
    is_named = _has_verb(notes, phrase) and not _is_common_word(phrase)
    is_place = any(token.type == "IN" for token in statement.tokens[: phrase.last][-1:])
    is_answer = statement.has("COUNTER") and not is_place
    return notes.sentence.stands_apart and (is_named or is_bare or is_answer)


def _is_common_word(phrase: Phrase) -> bool:
    """«Лук» and «верхом» also describe a fighter or a roll."""
    return phrase.has("ACTION") and all(token.type != "ACTION" for token in phrase.all("ACTION"))


def _is_restated(notes: Notes, declared: Declaration, anywhere: bool = False) -> bool:
    """«Принимаю удар на доспех, трачу его свойство» says one thing twice."""
    return any(
        (one.fighter, one.action) == (declared.fighter, declared.action)
        and (anywhere or (one.turn == declared.turn and not (one.amount and declared.amount)))
        for one in notes.entries[-_RECENT:]
        if isinstance(one, Declaration)
    )


def _amount(phrase: Phrase) -> int | None:
    """The number of things acted on: «два лёгких», or one for a singular «лёгкое ранение»."""
    if number := phrase.one("HOW_MANY"):
        return abs(number.value)
    counted = [token for token in phrase.tokens if token.ids("counter")]
    is_one = counted and ends_as("one_thing", counted[0].key) and not phrase.has("EVERYONE")
    return 1 if is_one else None
