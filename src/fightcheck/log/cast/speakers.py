"""Who is speaking in a text that has no authors: «Тень: …», a name alone on a line, «я Тень»."""

from collections.abc import Sequence
from itertools import pairwise

from fightcheck.log.draft import Draft
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading
from fightcheck.log.words.scanner import Token


def labelled(reading: Reading, parts: Sequence[Part]) -> str | None:
    """The fighter whose words follow: «Тень:», «сноска от Тени:», «Мастер (за Лиса):»."""
    said = [part for part in parts[:3] if part.rule not in ("pair", "round")]
    if len(said) > 1 and said[0].type in ("WORD", "MASTER") and said[1].tokens[0].lead == "(":
        said = said[1:]
    if [part.type for part in parts] == ["ROLL", "NAME"] and reading.sentence.line.text[-1] == ":":
        return parts[1].tokens[0].key
    if not said or (name := said[0].tokens[-1]).type != "NAME":
        return None
    if (name.oblique or len(said[0].tokens) > 1) and said[0].tokens[0].key not in ("от", "за"):
        return None
    text = reading.sentence.line.text
    rest = text[name.end : name.end + 5].lstrip(") ")
    is_heading = text.endswith("):") and not reading.unknown
    is_dashed = rest[:2] in ("— ", "– ") and rest[2:3].isupper()
    is_alone = len(parts) == 1 and rest[:1] in ("", ",", "—")
    return name.key if is_heading or is_dashed or is_alone or rest.startswith((":", ">")) else None


def named_late(draft: Draft, reading: Reading) -> str | None:
    """Whose roll opens a line that names him only then: «(8+3=11) Тень бьёт», «9 у Тени: …»."""
    first, sentence = reading.tokens[0], reading.sentence
    if first.type != "NUMBER" or sentence.author or draft.in_table or not _opens_line(reading):
        return None
    people = [part for part in reading.parts if part.rule == "who"]
    if len(people) != 1 or (name := people[0].tokens[-1]).type != "NAME":
        return None
    is_roller = people[0].type == "OWNER" or (people[0].type == "NAME" and not name.oblique)
    is_claimed = any(people[0] in clause.parts and clause.is_claim for clause in reading.clauses)
    return name.key if is_roller and not (is_claimed or draft.speaker) else None


def _opens_line(reading: Reading) -> bool:
    return not any(map(str.isalpha, reading.sentence.line.text[: reading.tokens[0].start][-20:]))


def is_bystanders(reading: Reading) -> bool:
    """Whether a line is labelled with someone who is no fighter: «Ведущий: …»."""
    first, *rest = reading.tokens[:2]
    is_opening = _opens_line(reading)
    is_other = first.type == "WORD" and first.text.istitle() and reading.has("NAME", "YOU")
    return (
        (first.type == "MASTER" or is_other) and is_opening and bool(rest) and ":" in rest[0].lead
    )


def note_narrator(draft: Draft, reading: Reading) -> None:
    """«Я Пушинка», «я за Жана», «я (Тень, +3)», «Тень (это я)»."""
    if reading.sentence.author is None and "SELF" in reading.types:
        words: list[Token] = [t for t in reading.tokens if t.key not in ("за", "играю")]
        for first, second in pairwise(words):
            if (first.key, second.type) == ("я", "NAME"):
                draft.narrator = second.key
            elif (first.type, second.key) == ("NAME", "я") and "(" in second.lead:
                draft.narrator = first.key
