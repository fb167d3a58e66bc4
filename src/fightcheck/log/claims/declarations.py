"""What players declare: the spec's actions, joining or leaving the fight, and taking sides."""

from itertools import pairwise

from fightcheck.log.cast.comings import side_joined
from fightcheck.log.draft import Draft
from fightcheck.log.record import Declaration, Hint, Presence
from fightcheck.log.words.clauses import Clause
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token
from fightcheck.log.words.spelling import is_first_person

_STORY = 8
_TERSE = 4
_SINGULAR_ENDINGS = ("ое", "ую", "ого", "ее", "юю")


def note_actions(draft: Draft, reading: Reading, clause: Clause, rolled: bool) -> None:
    """An action for a roll counts beside that roll or in a terse line, but not in the story."""
    actions = [id_ for token in clause.tokens if token.meanings for id_ in token.ids("action")]
    if actions and "QUERY" in clause.types:
        draft.asked = draft.speaker, actions[0]
    is_hedged = clause.hedged and not _is_resolved(reading, clause)
    if not actions or is_hedged or _is_refused(clause) or _is_advice(clause):
        return
    for action in dict.fromkeys(actions):
        is_for_roll = draft.system.actions[action].timing == "roll"
        if fighter := actor_of(draft, reading, clause, in_roll=is_for_roll and rolled):
            span, amount = draft.span(clause.tokens[0], clause.tokens[-1]), _amount(clause)
            declared = Declaration(span, draft.round, fighter, action, draft.turn, amount)
            is_common = is_for_roll and any(
                t.ids("action") and t.type != "ACTION" for t in clause.tokens
            )
            if not rolled and reading.unknown > (
                1 if is_common else _TERSE if is_for_roll else _STORY
            ):
                draft.hints.append(Hint(span, (declared,)))
            elif is_for_roll or not _is_restated(draft, declared):
                draft.entries.append(declared)


def _is_refused(clause: Clause) -> bool:
    """The «нет» of «ааа нет, юзаю броню» refuses nothing, even with its comma left out."""
    first = next(token for token in clause.tokens if token.ids("action"))
    denials = (token for token in clause.tokens if token.type in ("NOT", "NOBODY"))
    cut = max(
        (t.start for t in clause.tokens if ":" in t.lead and t.start <= first.start), default=0
    )
    return any(t.start > first.start or (t.key != "нет" and t.start >= cut) for t in denials)


def _is_resolved(reading: Reading, clause: Clause) -> bool:
    """«Хочу использовать доспех», but not «отхожу, чтобы использовать доспех»."""
    is_aim = any(token.key.startswith("чтоб") for token in clause.tokens)
    is_plain = clause.unknown <= 1 and reading.unknown <= _TERSE and "NOT" not in reading.types
    return clause.is_willed and is_plain and not is_aim


def _is_restated(draft: Draft, declared: Declaration) -> bool:
    """«Принимаю удар на доспех, трачу его свойство» says one thing twice."""
    last = draft.entries[-1] if draft.entries else None
    if not isinstance(last, Declaration) or (last.amount and declared.amount):
        return False
    return last._replace(span=declared.span, amount=declared.amount) == declared


def note_answer(draft: Draft, reading: Reading) -> None:
    """«Да» to another's question declares the action, and so does «использую» after one's own."""
    if draft.asked is None or draft.speaker is None:
        return
    asker, action = draft.asked
    is_repeated = any(token.ids("action") for token in reading.tokens)
    is_plain = reading.unknown <= 1 and not (reading.is_hedged or "NOT" in reading.types)
    consents = [token.key for token in reading.tokens if token.type == "CONSENT"]
    is_given = any(map(is_first_person, consents)) if draft.speaker == asker else bool(consents)
    if is_given or "EQUALS" in reading.types or (draft.speaker != asker and not draft.is_guest):
        draft.asked = None
    if is_given and is_plain and not (is_repeated or draft.is_guest):
        span = reading.sentence.span()
        draft.entries.append(Declaration(span, draft.round, draft.speaker, action, draft.turn))


def _is_advice(clause: Clause) -> bool:
    """«Ты используешь доспех» and «используй доспех» are said to the other player."""
    verbs = [token.key for token in clause.tokens if token.type == "ACTION"]
    is_second_person = any(key.endswith(("шь", "уй", "ай", "яй", "йся")) for key in verbs)
    return is_second_person or any(token.key in ("ты", "you") for token in clause.tokens)


def actor_of(draft: Draft, reading: Reading, clause: Clause, in_roll: bool = False) -> str | None:
    """The fighter whom the action concerns: Поль in «Жан перевязывает рану Поля»."""
    people = [
        p for p in clause.of("who") if p.type not in ("AT", "WITH") and p.tokens[0].key != "от"
    ]
    names = [part.tokens[-1] for part in people if part.tokens[-1].type in ("NAME", "SELF")]
    is_own = any(
        is_first_person(t.key) for t in clause.tokens if t.type not in ("NAME", "TRAIT", "COUNTER")
    )
    earlier = [
        t.key for t in reading.tokens if t.type == "NAME" and t.start < clause.tokens[0].start
    ]
    if not (in_roll or names or is_own) and earlier:
        return _opener(reading) or earlier[-1]
    if in_roll or not names:
        return (
            draft.subject
            if in_roll
            else (is_own and draft.speaker) or _opener(reading) or draft.subject
        )
    for before, part in pairwise(clause.parts):
        if before.rule == "count" and part.type == "NAME" and not part.tokens[0].lead:
            return part.tokens[0].key
    subjects = [name for name in names if not name.oblique]
    if subjects:
        return draft.fighter(subjects[-1] if ":" in subjects[-1].lead else subjects[0])
    if any(t.type == "ACTION" and t.key.endswith(("ся", "лась")) for t in clause.tokens):
        return _opener(reading) or draft.speaker or draft.roster.only_foe(draft.fighter(names[0]))
    return draft.speaker if is_own and draft.speaker else draft.fighter(names[0])


def _opener(reading: Reading) -> str | None:
    """Who acts in «Жан падает и сдаётся на милость Поля»: such a verb has no object."""
    first = reading.tokens[0]
    return first.key if first.type == "NAME" and not first.oblique else None


def _amount(clause: Clause) -> int | None:
    """The number of things acted on: «два лёгких», or one for a singular «лёгкое ранение»."""
    for part in clause.of("count"):
        if part.number:
            return part.number.value
        if "EVERYONE" not in clause.types and part.tokens[0].key.endswith(_SINGULAR_ENDINGS):
            return 1
    return None


def note_presence(draft: Draft, reading: Reading, clause: Clause) -> None:
    if clause.hedged or "NOT" in clause.types or reading.unknown > _STORY:
        return
    people = [part.tokens[0] for part in clause.of("who") if part.type in ("NAME", "SELF")]
    movers = [draft.fighter(token) for token in people if not token.oblique]
    names = list(dict.fromkeys(filter(None, movers or [draft.speaker])))
    span, joins = draft.span(clause.tokens[0], clause.tokens[-1]), "JOIN" in clause.types
    for name in names:
        fighter = draft.roster.fighters[name]
        is_starting = fighter.side is not None and (draft.round == 1 or len(draft.last_rolls) < 2)
        if joins and (name in draft.last_rolls or is_starting) and name not in draft.departed:
            continue
        if joins and fighter.side is None:
            fighter.side = side_joined(draft, reading.tokens, names)
        (draft.departed.discard if joins else draft.departed.add)(name)
        draft.guests.discard(name)
        draft.entries.append(Presence(span, draft.round, name, joins))


def note_sides(draft: Draft, reading: Reading) -> None:
    """«Команда 1: Тень, Клык» and «Тень и Клык нападают на Лиса» tell who stand together."""
    if len(draft.roster) <= 2 or "NAME" not in reading.types or draft.allied:
        return
    together: list[Token] = []
    for token in reading.tokens:
        if token.type == "NAME" and not token.oblique:
            together.append(token)
        elif together and not token.depth and token.type not in ("AND", "COMMA", "PLUS"):
            break
    if 1 < len(together) < len(draft.roster):
        draft.allied.update(token.key for token in together)
