"""A forum's suite as plain data: its examples, and which of them its rules break."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from fightcheck.api import check
from fightcheck.bdd.comparison import MismatchError, row_in_words
from fightcheck.bdd.example import Example, Overrides
from fightcheck.bdd.features import Case, Feature, ScenarioStep, read_features, shipped_features
from fightcheck.bdd.runner import Failure, first_failure
from fightcheck.messages import Lang, say
from fightcheck.profile import Profile
from fightcheck.rules import System


@dataclass(frozen=True, slots=True)
class Listed:
    """An example. `own` is a forum's precedent, as opposed to a shipped example.

    `system`, `rulings`, `dice_codes` and `sheets` (YAML text) are what it sets for itself.
    `expectations` has a line for each step after the thread, and for each row below one.
    """

    feature: str
    name: str
    file: str
    line: int
    own: bool
    system: str | None
    rulings: Mapping[str, str]
    dice_codes: str | None
    sheets: str | None
    thread: str
    expectations: Sequence[str]


@dataclass(frozen=True, slots=True)
class Break:
    """The first step of an example that does not hold."""

    step: str
    line: int
    expected: Sequence[str]
    actual: Sequence[str]


class Suite:
    """The shipped examples of a forum's system, then those in its own files.

    `files` are names with contents. Raises `InputError` for a faulty file or profile.
    """

    def __init__(
        self,
        system: System | None = None,
        profile: Profile | None = None,
        files: Iterable[tuple[str, str | bytes]] = (),
        with_shipped: bool = True,
    ) -> None:
        # A wrong profile is refused once, and not by every example.
        check("", system=system, profile=profile)
        ids = frozenset(filter(None, [system.id, system.extends] if system else []))
        self._forum = Overrides(system, ids, profile or Profile())
        shipped = [
            feature
            for feature in (shipped_features() if with_shipped else ())
            if not ids or all(case.system in ids for case in feature.cases)
        ]
        self._cases = [
            (feature, case, own)
            for own, features in ((False, shipped), (True, read_features(files)))
            for feature in features
            for case in feature.cases
        ]
        self.examples = [_listed(*each) for each in self._cases]

    def run(self, index: int, lang: Lang = "ru") -> Break | None:
        """Runs one of `examples`. None means that it holds."""
        feature, case, own = self._cases[index]
        forum = self._forum
        if not own:
            # The shipped examples' fighters are invented, and only namesakes of a forum's own.
            rules_only = Profile(dice_codes=forum.profile.dice_codes, rulings=forum.profile.rulings)
            forum = forum._replace(profile=rules_only)
        failure = first_failure(case, Example(forum, feature.lang))
        return _explained(failure, lang) if failure else None


def _explained(failure: Failure, lang: Lang) -> Break:
    step, line, error = failure
    if isinstance(error, MismatchError):
        return Break(step, line, error.expected, error.actual)
    return Break(step, line, [say("bdd.runs", lang)], [error.say(lang)])


def _listed(feature: Feature, case: Case, own: bool) -> Listed:
    steps = {step.key: step for step in case.steps}
    told = steps.get("thread") or steps["encoded_thread"]
    thread = told.docstring or ""
    rulings = [step.arguments for step in case.steps if step.key == "ruling"]
    return Listed(
        feature=feature.title,
        name=case.name,
        file=feature.file,
        line=case.line,
        own=own,
        system=case.system,
        rulings={each["name"]: each["reading"] for each in rulings},
        dice_codes=steps["dice_codes"].arguments["scheme"] if "dice_codes" in steps else None,
        sheets=steps["sheets"].docstring if "sheets" in steps else None,
        thread=thread if told.key == "thread" else unquote(thread),
        expectations=list(_in_words(case.steps[case.steps.index(told) + 1 :], feature.lang)),
    )


def _in_words(steps: Iterable[ScenarioStep], lang: Lang) -> Iterator[str]:
    for step in steps:
        yield step.text
        yield from (step.docstring or "").splitlines()
        yield from (row_in_words(row, lang) for row in step.rows)
