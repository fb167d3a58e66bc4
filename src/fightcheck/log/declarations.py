"""What players declare: the spec's actions, and joining or leaving the fight."""

from fightcheck.log.draft import Draft
from fightcheck.log.reading import Clause, Reading
from fightcheck.log.record import Declaration, Presence
from fightcheck.log.scanner import Token

_STORY = 8


def note_actions(draft: Draft, reading: Reading, clause: Clause, rolled: bool) -> None:
    """An action for a roll counts beside that roll or in a terse line, but not in the story."""
    if clause.hedged or not clause.types.isdisjoint(["NOT", "NOBODY", "YOU"]):
        return
    seen: set[str] = set()
    for token in clause.tokens:
        for action in token.ids("action"):
            for_roll = draft.system.actions[action].timing == "roll"
            if action in seen or (reading.unknown > (2 if for_roll else _STORY) and not rolled):
                continue
            seen.add(action)
            if fighter := _actor(draft, clause, for_roll and rolled):
                span = draft.span(clause.tokens[0], clause.tokens[-1])
                amount = _amount(clause)
                draft.entries.append(
                    Declaration(span, draft.round, fighter, action, draft.turn, amount)
                )


def _actor(draft: Draft, clause: Clause, in_roll: bool) -> str | None:
    """The fighter whom the action concerns: in «лекарь перевязывает Поля», Поль."""
    people = [part for part in clause.of("who") if part.type not in ("AT", "WITH")]
    people = [part for part in people if part.tokens[0].key != "от"]
    if in_roll or not people:
        return draft.subject
    named = [part for part in people if part.type != "PRONOUN"] or people
    chosen = next((part for part in named if not part.tokens[-1].oblique), None)
    if (
        chosen is None
        and draft.speaker
        and "COUNTER" not in clause.types
        and named[0].type == "NAME"
    ):
        return draft.speaker
    return draft.fighter((chosen or named[0]).tokens[-1])


def _amount(clause: Clause) -> int | None:
    """The number of things acted on: «два лёгких», or one for a singular «лёгкое ранение»."""
    for part in clause.of("count"):
        if part.number:
            return part.number.value
        if "EVERYONE" not in clause.types and part.tokens[0].key.endswith(
            ("ое", "ую", "ого", "ее", "юю")
        ):
            return 1
    return None


def note_presence(draft: Draft, reading: Reading, clause: Clause) -> None:
    if clause.hedged or "NOT" in clause.types or reading.unknown > _STORY:
        return
    people = clause.of("who")
    movers = [p for p in people if p.type in ("NAME", "SELF") and not p.tokens[0].oblique]
    names = [draft.fighter(part.tokens[-1]) for part in movers] or [draft.speaker]
    others = [token for token in reading.tokens if token.type == "NAME" and token.key not in names]
    span = draft.span(clause.tokens[0], clause.tokens[-1])
    for name in filter(None, names):
        joins = "JOIN" in clause.types
        fighter = draft.roster.fighters[name]
        if joins and name in draft.last_rolls and not _has_left(draft, name):
            continue
        if joins and fighter.side is None and others:
            fighter.side = _side_joined(draft, reading, others[0])
        draft.entries.append(Presence(span, draft.round, name, joins))


def _has_left(draft: Draft, name: str) -> bool:
    moves = (e for e in reversed(draft.entries) if isinstance(e, Presence) and e.fighter == name)
    return not next((move.present for move in moves), True)


def _side_joined(draft: Draft, reading: Reading, other: Token) -> int | None:
    """«На помощь Тени» is her side; «против Лиса» and «нападает на Лиса» are the other one."""
    side = draft.roster.fighters[other.key].side
    before = next(
        (a for a, b in zip(reading.tokens, reading.tokens[1:], strict=False) if b is other), None
    )
    if side is not None and before and before.type in ("VERSUS", "AT", "KIND", "WITH"):
        return 0 if side else 1
    return side
