"""Decides what a sentence is, and hands its clauses to the readers of rolls and of claims."""

from collections.abc import Sequence

from fightcheck.log.cast import sheets, speakers
from fightcheck.log.cast.terms import note_terms
from fightcheck.log.claims.declarations import note_actions, note_answer, note_presence, note_sides
from fightcheck.log.claims.gist import note_gist, note_hinted_action
from fightcheck.log.claims.reader import ClaimReader
from fightcheck.log.claims.scores import take_score
from fightcheck.log.draft import Draft, OpenRoll
from fightcheck.log.record import Change, Declaration, Victory
from fightcheck.log.rolls.codes import CodeBook
from fightcheck.log.rolls.evidence import Evidence, weigh
from fightcheck.log.rolls.feeding import Feeder
from fightcheck.log.rolls.modifiers import is_circumstance, note_stated_modifiers
from fightcheck.log.rolls.rereading import RolledLine
from fightcheck.log.rolls.restating import restated
from fightcheck.log.rolls.sums import NotUnderstoodError
from fightcheck.log.rolls.writer import RollWriter
from fightcheck.log.rounds import RoundReader
from fightcheck.log.words.clauses import VALUES, Clause, clauses_of
from fightcheck.log.words.parts import Part
from fightcheck.log.words.reading import Reading, reading_of
from fightcheck.log.words.vocabulary import Vocabulary, of_systems
from fightcheck.thread.model import Line

_LOOKBACK = 20
_TERSE = 3
_WRITTEN_OUT = VALUES - {"number"} | {"reroll", "item", "purpose"}
_RESUMING = ("NAME", "SELF", "KIND", "EQUALS", "TOTAL", "AGAIN", "FACE", "CODE", "DIE")
"""After a claim, only a clause with one of these goes back to the rolls."""
_IN_STORY = frozenset(
    {"WORD", "COMMA", "AND", "FOR", "AT", "WITH", "OWNER", "OPTION", "PRONOUN", "UNIT", "IDLE"}
    | {"NOT", "IF", "HEDGE", "INTENT", "QUERY", "OR", "TERM", "ORDINAL"}
)
_CLAIMING = frozenset(
    ["WIN", "WINNER", "LOSE", "TIE", "OUT", "FORFEIT", "COUNTER", "ROUND", "FIGHT"]
)


class StatementReader:
    def __init__(self, draft: Draft, vocabulary: Vocabulary, codes: CodeBook) -> None:
        self.draft = draft
        self.rolls = RollWriter(draft)
        self._feeder = Feeder(self.rolls, vocabulary, codes)
        self.rounds = RoundReader(self._feeder, self.end_line)
        self._was_rolling = self._was_sheet = False
        self._line: RolledLine | None = None
        self._labelled: Line | None = None
        """The last line with a name for a label. If it has two, neither is its speaker."""

    def start_line(self) -> None:
        draft = self.draft
        self._feeder.has_subject = draft.sentence.author is not None and not draft.is_guest

    def end_line(self) -> None:
        line, self._line = self._line, None
        if line and (roll := line.reread()):
            self.rolls.close()
            self.rolls.roll = roll

    def read_header(self, reading: Reading, goes_on: bool = False) -> None:
        """One that `goes_on` may leave the rest of its last sheet to the next sentence."""
        draft, parts = self.draft, reading.parts
        names = [token.key for token in reading.tokens if token.type == "NAME"]
        if len(set(names)) < len(names):
            self._note_speaker(reading, parts)
        draft.subject = draft.speaker if "SELF" in reading.types else None
        if len(reading.clauses) > 1 and is_circumstance(last := reading.clauses[-1]):
            parts = parts[: -len(last.parts)]
            if "EVERYONE" in last.types:
                note_stated_modifiers(draft, reading_of(reading.sentence, last.tokens))
            else:
                draft.unread("unread-claim")
        speakers.note_narrator(draft, reading)
        sheets.note_sheets(draft, parts)
        note_terms(draft, reading, in_header=True)
        self._was_sheet = goes_on
        draft.subject = draft.subject if goes_on else draft.speaker

    def read_cell(self, reading: Reading) -> None:
        """A cell has its own subject: under «Атака Поля» he rolls, and is no target."""
        self._feeder.has_subject = False
        if reading.types - {"TRAIT"} == {"OPTION"} and self.draft.subject:
            sheets.note_sheets(self.draft, reading.parts)
        else:
            self.read(reading)

    def read(self, reading: Reading) -> None:
        if self._is_story(reading):
            self._was_rolling = False
            return
        reading = reading if self.rolls.shown else restated(self.draft, reading)
        draft, parts, round_ = self.draft, reading.parts, self.draft.round
        if reading.has("ROUND", "STEP", "ORDINAL"):
            parts, round_ = self.rounds.take(reading)
        if "TERM" in reading.types:
            note_terms(draft, reading, in_header=False)
        if not parts or self._take_sheet(reading, parts):
            return
        if reading.has_brackets:
            parts = sheets.take_bracketed(draft, parts)
        parts, standing = take_score(draft, reading, parts, round_)
        clauses = reading.clauses if parts is reading.parts else clauses_of(parts)
        self._add_to_line(reading, clauses)
        entries, remarks = len(draft.entries), len(draft.remarks)
        self._read_clauses(reading, clauses, round_)
        said = {type(entry) for entry in draft.entries[entries:]}
        if standing:
            draft.entries.append(standing)
        is_listed = standing is not None and standing.counter != draft.system.score
        if draft.last_rolls and len(draft.remarks) == remarks and not is_listed:
            self._read_gist(reading, round_, said)
        draft.previous = reading

    def _take_sheet(self, reading: Reading, parts: Sequence[Part]) -> bool:
        """Notes who speaks and, if the sentence is only a sheet, that too."""
        draft, shown = self.draft, self.rolls.shown
        is_sheet = not shown and sheets.is_sheet(reading, parts, draft)
        if self._was_sheet and not is_sheet:
            draft.subject = draft.speaker or draft.subject
        self._was_sheet = is_sheet
        self._note_speaker(reading, parts)
        if parts[0].type == "KIND" and reading.sentence.author is None and _heads_list(parts):
            self.rolls.head(parts[0].tokens[0].ids("kind")[0])
        if not (draft.last_rolls or shown):
            speakers.note_narrator(draft, reading)
            note_sides(draft, reading)
        if is_sheet:
            sheets.note_sheets(draft, parts)
        return is_sheet

    def _add_to_line(self, reading: Reading, clauses: Sequence[Clause]) -> None:
        if not (self.draft.in_table or self.rolls.shown):
            if self._line is None and reading.has("NUMBER", "NAME"):
                self._line = RolledLine(self.draft)
            if self._line:
                self._line.readings.append(reading._replace(clauses=clauses))

    def _read_gist(self, reading: Reading, round_: int | None, said: set[type]) -> None:
        """What a sentence may mean beyond the kinds of entry that it has `said`."""
        draft = self.draft
        if self.rolls.shown or reading.sentence.maybe_quoted or Declaration in said:
            return
        if not self._was_rolling:
            note_hinted_action(draft, reading)
            if len(draft.roster) > 2 and "NAME" in reading.types:
                draft.story.append(reading)
        if not (draft.in_table or Change in said or Victory in said):
            note_gist(draft, reading, round_, self._was_rolling)

    def _is_story(self, reading: Reading) -> bool:
        """Several unknown words with no name, number or telling word say nothing of the fight."""
        is_awaited = self.rolls.shown or self.draft.asked
        if reading.unknown <= _TERSE or is_awaited or not reading.types <= _IN_STORY:
            return False
        done_with = of_systems(self.draft.system).done_with
        return not any(token.ids("action") or done_with(token.key) for token in reading.tokens)

    def _read_clauses(
        self, reading: Reading, clauses: Sequence[Clause], round_: int | None
    ) -> None:
        draft = self.draft
        evidence = weigh(reading, clauses, self.rolls, self._was_rolling)
        if reading.sentence.maybe_quoted:
            if evidence is not Evidence.NONE and "BUTTON" not in reading.types:
                draft.unread("maybe-quoted")
            return
        if evidence is Evidence.DOUBT:
            draft.unread("picture" if "PICTURE" in reading.types else "unread")
        elif evidence is Evidence.NONE and "SIGNED" in reading.types:
            note_stated_modifiers(draft, reading)
        rolled = self._was_rolling = evidence is Evidence.ROLL
        is_claiming = not reading.types.isdisjoint(_CLAIMING)
        claims = ClaimReader(draft, reading, round_, rolled) if is_claiming else None
        first = len(draft.entries)
        if draft.asked:
            note_answer(draft, reading)
        self.rolls.start_sentence()
        if rolled and (name := speakers.named_late(draft, reading)):
            self.rolls.name(name)
        is_understood, is_afterword = True, False
        for clause in clauses:
            is_afterword = clause.is_claim or (is_afterword and not clause.has(*_RESUMING))
            try:
                self._read_clause(reading, clause, claims, rolled and not is_afterword)
            except NotUnderstoodError:
                is_understood = False
        if not is_understood:
            self._give_up(reading, first)

    def _read_clause(
        self, reading: Reading, clause: Clause, claims: ClaimReader | None, rolled: bool
    ) -> None:
        is_wish = (
            clause.hedged and clause.rules.isdisjoint(_WRITTEN_OUT) and "NAME" not in clause.types
        )
        if self.rolls.shown or (rolled and not (clause.is_claim or is_wish)):
            self._feeder.feed(clause)
        elif clause.is_claim or clause.hedged or "NOT" in clause.types:
            self._feeder.lead(reading, clause)
        else:
            self._feeder.prepare(reading, clause)
        if claims and not self.rolls.shown:
            claims.read(clause)
        if clause.is_claim and clause.has("JOIN", "LEAVE"):
            note_presence(self.draft, reading, clause)
        if self.draft.system.actions:
            note_actions(self.draft, reading, clause, rolled)

    def _note_speaker(self, reading: Reading, parts: Sequence[Part]) -> None:
        draft, is_plain = self.draft, reading.sentence.author is None
        if self.rolls.shown:
            return
        if "NAME" in reading.types and (name := speakers.labelled(reading, parts)):
            self.rolls.name(name)
            self._feeder.has_subject = True
            if is_plain:
                is_listing = self._labelled is reading.sentence.line and draft.speaker != name
                draft.speaker, self._labelled = None if is_listing else name, reading.sentence.line
        elif is_plain and speakers.is_bystanders(reading):
            draft.speaker = draft.narrator = None

    def _give_up(self, reading: Reading, first: int) -> None:
        """Of the rolls in a sentence that was half understood, keeps only that they were made."""
        draft = self.draft
        is_plain = reading.unknown <= 2 and reading.has("NAME", "KIND", "EQUALS", "FACE", "CODE")
        made: dict[tuple[str, str | None], OpenRoll] = {}
        earlier = [
            e for e in draft.entries[max(0, first - _LOOKBACK) : first] if isinstance(e, OpenRoll)
        ]
        for entry in draft.entries[first:]:
            if isinstance(entry, OpenRoll) and is_plain and not _is_spare(entry, earlier):
                entry.origin, entry.total = "hidden", None
                made.setdefault((entry.fighter, entry.kind), entry)
        others = [entry for entry in draft.entries[first:] if not isinstance(entry, OpenRoll)]
        draft.entries[first:] = [*made.values(), *others]
        draft.unread("unread" if draft.subject else "whose-roll")
        self.rolls.close()


def _is_spare(roll: OpenRoll, earlier: Sequence[OpenRoll]) -> bool:
    """Whether a roll with no purpose follows ones with a purpose that its round already has."""
    own = (r for r in earlier if (r.fighter, r.round) == (roll.fighter, roll.round))
    return roll.round is not None and roll.kind is None and any(r.kind for r in own)


def _heads_list(parts: Sequence[Part]) -> bool:
    return len(parts) == 1 or (parts[1].type == "NAME" and ":" in parts[1].tokens[0].lead)
