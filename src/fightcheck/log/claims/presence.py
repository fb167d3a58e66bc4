"""Who joins the fight or leaves it, and who stand together."""

from fightcheck.log.cast.comings import side_joined
from fightcheck.log.cast.people import names_in, people
from fightcheck.log.cast.sheets import note_options
from fightcheck.log.notes import Notes
from fightcheck.log.record import Presence
from fightcheck.log.syntax.phrases import Phrase


def presence(notes: Notes, phrase: Phrase) -> None:
    statement, joins = notes.statement, phrase.rule == "joining"
    mood = statement.mood(phrase)
    is_stated = notes.sentence.stands_apart or (joins and phrase.has("WHO"))
    if mood != "fact" or (notes.is_story and not is_stated):
        notes.ignore(phrase, "story" if mood == "fact" else "supposition")
        return
    subjects = [name.key for name in names_in(statement.tokens) if not name.oblique]
    names = people(notes, phrase.all("WHO")) or subjects[:1] or list(filter(None, [notes.speaker]))
    for name in names:
        if not (joins and _is_there(notes, name)):
            fighter = notes.roster.fighters[name]
            if joins and len(names) == 1:
                note_options(fighter, [t for t in statement.over(phrase) if t.depth], False)
            if joins and fighter.side is None:
                fighter.side = side_joined(notes, statement.tokens, names)
            (notes.departed.discard if joins else notes.departed.add)(name)
            notes.guests.discard(name)
            notes.entries.append(Presence(notes.span_of(phrase), notes.round, name, joins))
    notes.account(phrase, "declaration")


def allies(notes: Notes, phrase: Phrase) -> None:
    names = people(notes, phrase.all("WHO"))
    if 1 < len(names) < len(notes.roster) and not notes.allied:
        notes.allied.update(names)
        notes.account(phrase, "line-up")


def _is_there(notes: Notes, name: str) -> bool:
    """One of the line-up who «вступает в бой» as it starts has not joined it."""
    is_starting = notes.round == 1 or len(notes.last_rolls) < 2
    is_listed = notes.roster.fighters[name].side is not None
    return (name in notes.last_rolls or (is_listed and is_starting)) and name not in notes.departed
