"""The gist of a sentence that gave no claim word for word: «Жан вкатил Полю среднюю».

Its telling words and the cases of its names say what it is about. That is a claim if they leave no
other sense, and otherwise a hint, which can raise a doubt but never an error.
"""

from fightcheck.log.claims.gist.actions import note_hinted_action
from fightcheck.log.claims.gist.endings import note_ending
from fightcheck.log.claims.gist.hurts import note_hurt, note_unhurt
from fightcheck.log.claims.gist.rounds import note_round_taken, note_tie
from fightcheck.log.claims.gist.telling import Telling
from fightcheck.log.draft import Draft
from fightcheck.log.words.reading import Reading

__all__ = ["note_gist", "note_hinted_action"]

_CUES = frozenset(
    {"WIN", "WINNER", "LOSE", "TIE", "AHEAD", "TAKE", "NOBODY", "ROUND", "FIGHT"}
    | {"COUNTER", "DEAL", "COMPARE", "MISS", "UNHURT", "OUT", "GONE", "FALL"}
)


def note_gist(draft: Draft, reading: Reading, round_: int | None, rolled: bool) -> None:
    """`rolled` when the sentence also holds a roll."""
    if reading.types.isdisjoint(_CUES) or reading.is_speech:
        return
    if any(token.type != "KIND" and token.ids("action") for token in reading.tokens):
        return
    telling, score = Telling(draft, reading, round_, rolled), draft.system.score
    if not telling.tokens:
        return
    if score is None:
        is_noted = note_hurt(telling) or note_unhurt(telling)
    else:
        is_of_round = "ROUND" in reading.types or "FIGHT" not in reading.types
        is_noted = is_of_round and (note_tie(telling, score) or note_round_taken(telling, score))
    if not is_noted:
        note_ending(telling)
