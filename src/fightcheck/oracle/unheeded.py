"""Finds a word of a line-up that went unheeded: without it, the reading is the same."""

import re

from fightcheck.log import read_log
from fightcheck.log.words.spelling import fold
from fightcheck.log.words.vocabulary import of_systems
from fightcheck.oracle.respelling import general_types
from fightcheck.profile import Profile
from fightcheck.rules import System
from fightcheck.thread import read_topics

_FRAMING = {
    *("VERSUS", "AND", "FIGHT", "ROSTER", "AGREE", "WIN", "BONUS", "PLUS"),
    *("WITH", "IN", "FOR", "AT"),
}
"""The types of general words that hold a line-up together and say nothing themselves."""


def first_unheeded(text: str, system: System, profile: Profile) -> str | None:
    # A profile that repeats what the line-up says would make that seem to go unheeded.
    names_only = Profile(sheets={name: {} for name in profile.sheets}, aliases=profile.aliases)
    whole = _reading(text, system, names_only)
    for word in re.finditer(r"[^\W_]+", text):
        if not _only_frames(fold(word[0]), system):
            rest = f"{text[: word.start()].rstrip(' ')} {text[word.end() :].lstrip(' ')}"
            if _reading(rest, system, names_only) == whole:
                return word[0]
    return None


def _only_frames(key: str, system: System) -> bool:
    """The name of a number («Сила +3», «до 5 очков») frames it, and the number itself is tried."""
    meanings = [each for match in of_systems(system).matches([key], 0) for each in match.meanings]
    if any(each.value is not None for each in meanings):
        return False
    lines = [*system.attributes.values(), *system.terms.values()]
    labels = " ".join(fold(each.label.ru) for each in lines if each.type != "flag").split()
    names_a_number = key in labels or any(
        each.role in ("label", "attribute", "term") or each.id == system.score for each in meanings
    )
    return names_a_number or not _FRAMING.isdisjoint(general_types(key))


def _reading(text: str, system: System, profile: Profile) -> object:
    """All that the odds depend on."""
    return [
        (
            record.terms,
            [
                (each.name, each.side, each.sheet, {k: v.value for k, v in each.bonuses.items()})
                for each in record.entrants
            ],
        )
        for record in read_log(read_topics(text), [system], profile).records
    ]
