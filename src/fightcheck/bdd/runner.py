"""Runs examples step by step. It is pure Python, so the page runs it too."""

from collections.abc import Iterable
from typing import NamedTuple

from fightcheck.bdd.comparison import MismatchError
from fightcheck.bdd.definitions import perform
from fightcheck.bdd.example import Example, Overrides
from fightcheck.bdd.features import Case, Feature
from fightcheck.errors import InputError


class Failure(NamedTuple):
    step: str
    line: int
    error: MismatchError | InputError


class Outcome(NamedTuple):
    feature: Feature
    name: str
    failure: Failure | None = None


def run(features: Iterable[Feature], overrides: Overrides) -> list[Outcome]:
    """The outcome of every example."""
    return [
        Outcome(feature, case.name, first_failure(case, Example(overrides, feature.lang)))
        for feature in features
        for case in feature.cases
    ]


def first_failure(case: Case, example: Example) -> Failure | None:
    for step in case.steps:
        try:
            perform(example, step.key, step.arguments, step.docstring, step.rows)
        except (MismatchError, InputError) as error:
            return Failure(step.text, step.line, error)
    return None
