"""The steps as a pytest plug-in: `pytest_plugins = ["fightcheck.bdd.steps"]`.

PYTEST_DONT_REWRITE: no step uses `assert`, and pytest would warn that it is imported already.
"""

from collections.abc import Callable

import pytest
from pytest_bdd import parsers, step
from pytest_bdd.parser import Feature, Step

from fightcheck.bdd.comparison import rows_of
from fightcheck.bdd.definitions import perform
from fightcheck.bdd.example import Example, Overrides
from fightcheck.bdd.phrases import StepWording, phrases

OVERRIDES = pytest.StashKey[Overrides]()
_STEP = pytest.StashKey[Step]()


@pytest.fixture
def example(pytestconfig: pytest.Config) -> Example:
    return Example(pytestconfig.stash.get(OVERRIDES, Overrides()))


def pytest_bdd_before_scenario(request: pytest.FixtureRequest, feature: Feature) -> None:
    request.getfixturevalue("example").lang = "en" if feature.language == "en" else "ru"


def pytest_bdd_before_step(request: pytest.FixtureRequest, step: Step) -> None:
    request.node.stash[_STEP] = step


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag() -> bool:
    """A tag is only a label: it must not become a mark, with which `@skip` would hide a failure."""
    return True


def _definition(phrase: StepWording) -> Callable[..., None]:
    def run(
        request: pytest.FixtureRequest,
        example: Example,
        docstring: str | None = None,
        datatable: list[list[str]] | None = None,
    ) -> None:
        arguments = phrase.arguments(request.node.stash[_STEP].name) or {}
        perform(example, phrase.key, arguments, docstring, rows_of(datatable) if datatable else [])

    return run


for _phrase in phrases():
    step(parsers.parse(_phrase.template))(_definition(_phrase))
