"""What a check returns: frozen data, already in the reader's language.

The JSON report is these classes field for field.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from fightcheck.messages import Lang, say

Status = Literal["ok", "errors", "unsure"]
Severity = Literal["error", "doubt", "note"]
Verdict = Literal["agrees", "same-result", "changes-result", "unsure"]

SEVERITIES: Mapping[str, Severity] = {
    "bad-sum": "error",
    "wrong-bonus": "error",
    "crit-missed": "error",
    "crit-unearned": "error",
    "crit-miscounted": "error",
    "impossible-roll": "error",
    "wrong-die": "error",
    "bad-code": "error",
    "wrong-outcome": "error",
    "wrong-score": "error",
    "wrong-winner": "error",
    "record-mismatch": "error",
    "extra-roll": "error",
    "after-end": "error",
    "not-allowed": "error",
    "unread": "doubt",
    "unclear-name": "doubt",
    "missing-roll": "doubt",
    "missing-posts": "doubt",
    "disputed": "doubt",
    "not-covered": "doubt",
    "code-assumed": "doubt",
    "not-carried": "doubt",
    "sheet-conflict": "doubt",
    "sheet-needed": "doubt",
    "undeclared": "doubt",
    "bonus-unverified": "note",
    "odd-sheet": "note",
    "post-edited": "note",
    "other-reading": "note",
    "interpretation": "note",
    "stated-modifier": "note",
    "long-gap": "note",
    "settled-by-numbers": "note",
    "corrected": "note",
    "date-assumed": "note",
}
"""Every finding code. An error that rests on something uncertain is reported as a doubt."""


@dataclass(frozen=True, slots=True)
class Place:
    """Characters `start` to `end` of the paste, which begin at `column` (from 0) of `excerpt`.

    The excerpt is their line, cut down if it is very long.
    """

    line: int
    start: int
    end: int
    excerpt: str
    column: int
    post: int | None = None
    """The number that the forum gives the post."""


@dataclass(frozen=True, slots=True)
class Quote:
    """The words at characters `start` to `end` of the paste, as a reader sees them."""

    text: str
    line: int
    post: int | None
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reason:
    """A link in the chain of rules that made an outcome, with the ids of those that it applied."""

    round: int
    text: str
    rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Citation:
    """A rule in brief, and the heading of the rulebook that it comes from."""

    text: str
    source: str


@dataclass(frozen=True, slots=True)
class Question:
    """What would settle a finding, as an entry of the forum profile.

    `sheet`: the sheet of fighter `subject`. `alias`: whether `subject` is one of `options`.
    `ruling`: which of `options` ruling `subject` takes. `dice_codes`: the forum's scheme.
    """

    kind: Literal["sheet", "alias", "ruling", "dice_codes"]
    subject: str | None = None
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that the check found: an error, a doubt or a note."""

    code: str
    severity: Severity
    message: str
    fighter: str | None = None
    round: int | None = None
    rounds: tuple[int, ...] = ()
    line: int | None = None
    places: tuple[Place, ...] = ()
    written: str | None = None
    expected: str | None = None
    working: str | None = None
    """The right sum, term by term: «10 + переброс 2 + Сила 3 = 15»."""
    cause: str | None = None
    effect: str | None = None
    rule: str | None = None
    citation: Citation | None = None
    changes_result: bool = False
    question: Question | None = None
    post: int | None = None
    reasons: tuple[Reason, ...] = ()
    rules: tuple[str, ...] = ()
    """Every rule that it rests on, `rule` first."""
    advice: str | None = None
    """What the moderator can do about it, where no `question` says so."""
    for_players: str | None = None
    """What to tell the players, where `message` is meant for the moderator."""


@dataclass(frozen=True, slots=True)
class Term:
    """One number of a total. A `die` or `reroll` that was never rolled has no value."""

    kind: Literal["die", "reroll", "bonus"]
    label: str
    value: int | None
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class Roll:
    """A roll as recomputed. `terms` is empty when only a total is known.

    `missing`: all or part of it is owed, and `total` is None. `void`: the rules set it to 0.
    """

    fighter: str
    kind: str
    label: str
    state: Literal["right", "wrong", "missing", "void"]
    terms: tuple[Term, ...]
    total: int | None
    written: int | None
    line: int | None
    target: str | None = None
    summed: bool = True
    """False for dice that are only compared with each other, whose total means nothing."""


@dataclass(frozen=True, slots=True)
class Declared:
    """An action of the spec that a fighter declared, with the number he gave, if any."""

    fighter: str
    action: str
    label: str
    amount: int | None
    refused: bool


@dataclass(frozen=True, slots=True)
class Round:
    """`open`: a missing die decides it, so it scores nothing. `waiting`: rolls are still to come.

    `outcome` says in words what it did; `counters` are each fighter's after it.
    """

    number: int
    state: Literal["played", "open", "waiting"]
    rolls: tuple[Roll, ...]
    actions: tuple[Declared, ...]
    outcome: str
    counters: Mapping[str, Mapping[str, int]]
    standing: str = ""
    """The counters in words, where the outcome does not already tell them."""
    reasons: tuple[Reason, ...] = ()
    tellings: tuple[Quote, ...] = ()
    """The sentences of story after it that speak of a blow or a result."""


@dataclass(frozen=True, slots=True)
class NextRoll:
    """A roll that is now owed. `roll` is its id in the spec, and `bonus` is None if unknown."""

    fighter: str
    roll: str
    label: str
    round: int
    dice: str
    bonus: int | None
    terms: tuple[Term, ...]
    reroll: bool
    instead_of: str | None = None
    """The roll in whose place he may choose to make this one."""


@dataclass(frozen=True, slots=True)
class Fighter:
    """One who took part, as he stands at the end."""

    name: str
    side: int
    counters: Mapping[str, int]
    sheet: Mapping[str, int | bool | str]
    inferred_bonuses: Mapping[str, int] = field(default_factory=dict)
    """By roll, the part of his bonus that no sheet gives and that was taken from the thread."""


@dataclass(frozen=True, slots=True)
class Carried:
    """The `value` that a fight leaves on a `line` of a sheet, which had `before`, and in words."""

    fighter: str
    line: str
    before: int | bool | str | None
    value: int | bool | str
    text: str


@dataclass(frozen=True, slots=True)
class Fight:
    """The verdict on one fight."""

    source: str | None
    system: str
    system_title: str
    line: int
    status: Status
    verdict: Verdict
    finished: bool
    winners: tuple[str, ...]
    result: str
    """The recomputed result in words: the winner, or the score and whose roll it is."""
    to_roll: tuple[str, ...]
    sheet_updates: tuple[str, ...]
    fighters: tuple[Fighter, ...]
    counter_labels: Mapping[str, str]
    terms: Mapping[str, int | bool | str]
    """What the players agreed on, such as a higher target."""
    rulings: Mapping[str, str]
    """The readings under which the fight was checked."""
    rules: Mapping[str, Citation]
    """The rules that its terms and findings cite."""
    rounds: tuple[Round, ...]
    findings: tuple[Finding, ...]
    caveats: tuple[str, ...] = ()
    """What a headline has to add to the verdict in order to be true."""
    changes_score: bool = False
    """The fight goes on, and its counters are not what the players believe."""
    provisional: bool = False
    """A fighter may still answer the last blow, and so change the result."""
    next_rolls: tuple[NextRoll, ...] = ()
    next_in_words: tuple[str, ...] = ()
    """`next_rolls` as a sentence for each fighter."""
    rolls_checked: int = 0
    claims_checked: int = 0
    started: str | None = None
    """The date of its first roll, and the time if known: «2026-04-01 15:30:07»."""
    ended: str | None = None
    """Likewise of its last roll."""
    carried: tuple[Carried, ...] = ()


@dataclass(frozen=True, slots=True)
class Report:
    """`findings` are those that belong to no fight."""

    status: Status
    verdict: Verdict
    lang: Lang
    fights: tuple[Fight, ...]
    findings: tuple[Finding, ...] = ()
    format: int = 1
    headline: str = field(init=False)
    scope: str = field(init=False)
    """What was checked, and what was not."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "headline", headline(self.verdict, self.fights, self.lang))
        object.__setattr__(self, "scope", _scope(self.fights, self.lang))


@dataclass(frozen=True, slots=True)
class Standing:
    """A character's season. `apart` counts the fights with doubts, or with errors that change the
    result, which all the other fields leave out."""

    name: str
    fights: int
    wins: int
    losses: int
    draws: int
    unfinished: int
    apart: int
    opponents: tuple[str, ...]
    dates: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Season:
    """The reports on a forum's fights, and what they add up to."""

    reports: tuple[Report, ...]
    """Those that it was made from, with the doubts that only a season can raise."""
    standings: tuple[Standing, ...]
    history: tuple[Mapping[str, object], ...]
    """The entries that the fights call for, as a profile's `history` has them."""


STATUSES: Mapping[Verdict, Status] = {
    "agrees": "ok",
    "unsure": "unsure",
    "same-result": "errors",
    "changes-result": "errors",
}
"""The status of each verdict, from the mildest to the gravest."""


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    return gravest(_verdict_of_one(finding) for finding in findings)


def gravest(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=list(STATUSES).index, default="agrees")


def _verdict_of_one(finding: Finding) -> Verdict:
    if finding.severity == "error":
        return "changes-result" if finding.changes_result else "same-result"
    return "unsure" if finding.severity == "doubt" else "agrees"


def gist(verdict: Verdict, fights: Sequence[Fight]) -> str:
    """The verdict's key in the catalogue. «The result is the same» is said only if it surely is."""
    if verdict != "same-result":
        return verdict
    if any(fight.changes_score for fight in fights):
        return "changes-score"
    has_doubts = any(each.severity == "doubt" for fight in fights for each in fight.findings)
    return "errors-and-doubts" if has_doubts else verdict


def headline(verdict: Verdict, fights: Sequence[Fight], lang: Lang) -> str:
    counts = {
        "report.some_unfinished": sum(not fight.finished for fight in fights),
        "report.some_provisional": sum(fight.provisional for fight in fights),
    }
    counted = [say(key, lang, count=count) for key, count in counts.items() if count]
    caveats = fights[0].caveats if len(fights) == 1 else counted
    return " ".join([say(f"report.{gist(verdict, fights)}", lang), *caveats])


def _scope(fights: Sequence[Fight], lang: Lang) -> str:
    rolls = sum(fight.rolls_checked for fight in fights)
    claims = sum(fight.claims_checked for fight in fights)
    key = "report.scope" if claims else "report.scope_no_claims"
    return say(key, lang, rolls=rolls, claims=claims) if fights else ""


def spell_signed(value: int | None) -> str:
    return "?" if value is None else f"{value:+}".replace("-", "−")


def spell_number(value: int | None) -> str:
    return "?" if value is None else str(value).replace("-", "−")


def spell_sum(terms: Iterable[Term]) -> str:
    """«10 + переброс 2 + Сила 3». A die needs no label, and a bonus of 0 is left out."""
    pieces = []
    for term in terms:
        if term.kind == "bonus" and term.value == 0:
            continue
        size = spell_number(None if term.value is None else abs(term.value))
        pieces.append("−" if (term.value or 0) < 0 else "+")
        pieces.append(size if term.kind == "die" else f"{term.label} {size}")
    return " ".join(pieces).removeprefix("+ ")
