"""Runs features under pytest-bdd in a temporary folder, apart from any pytest set-up around."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import pytest
from pytest_bdd import parser

from fightcheck.bdd import steps
from fightcheck.bdd.example import Overrides
from fightcheck.bdd.features import Feature
from fightcheck.errors import InputError

_TEST_MODULE = 'from pytest_bdd import scenarios\n\nscenarios(".")\n'
_OPTIONS = (
    *("-p", "pytest_bdd.plugin", "-p", "no:cacheprovider", "-p", "no:faulthandler"),
    *("--noconftest", "--assert=plain", "--import-mode=importlib", "--capture=no", "--tb=no"),
)
_ENVIRONMENT = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "PYTEST_PLUGINS": ""}


class Failure(NamedTuple):
    step: str
    line: int
    error: Exception


class Outcome(NamedTuple):
    feature: Feature
    name: str
    """The scenario's, followed by the row's values if it is an outline."""
    failure: Failure | None = None


def run(features: Sequence[Feature], overrides: Overrides) -> list[Outcome]:
    """The outcome of every example. pytest reads UTF-8 copies, so any encoding will do."""
    with TemporaryDirectory(prefix="fightcheck_") as name, _quiet_and_alone():
        folder = Path(name)
        copies = {f"{index}.feature": feature for index, feature in enumerate(features)}
        for copy, feature in copies.items():
            (folder / copy).write_bytes(feature.text.encode(errors="replace"))
        # Python keeps a module by its name, so each run needs a new one.
        module, settings = folder / f"test_{folder.name}.py", folder / "pytest.ini"
        module.write_text(_TEST_MODULE)
        settings.write_text("[pytest]\n")
        recorder = _Recorder(copies, overrides)
        arguments = [*_OPTIONS, "-c", str(settings), str(module)]
        pytest.main(arguments, plugins=[steps, recorder])
    if recorder.interrupted:
        raise KeyboardInterrupt
    total = sum(len(feature.cases) for feature in features)
    if len(recorder.outcomes) != total:
        raise InputError("bdd.not_run", count=len(recorder.outcomes), total=total)
    order = {feature.file: index for index, feature in enumerate(features)}
    return sorted(recorder.outcomes, key=lambda outcome: order[outcome.feature.file])


@contextmanager
def _quiet_and_alone() -> Iterator[None]:
    with patch.dict(os.environ, _ENVIRONMENT), redirect_stdout(StringIO()):
        yield


class _Recorder:
    """The plug-in that hands the overrides to the steps, and notes how each example ends."""

    def __init__(self, copies: Mapping[str, Feature], overrides: Overrides) -> None:
        self.outcomes: list[Outcome] = []
        self.interrupted = False
        self._copies = copies
        self._overrides = overrides

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[steps.OVERRIDES] = self._overrides

    def pytest_bdd_before_scenario(
        self, request: pytest.FixtureRequest, feature: parser.Feature, scenario: parser.Scenario
    ) -> None:
        row = request.getfixturevalue("_pytest_bdd_example").values()
        name = f"{scenario.name} ({', '.join(row)})" if row else scenario.name
        self.outcomes.append(Outcome(self._copies[Path(feature.filename).name], name))

    def pytest_bdd_step_error(self, step: parser.Step, exception: Exception) -> None:
        outcome = self.outcomes.pop()
        line = step.line_number - outcome.feature.added_lines
        self.outcomes.append(outcome._replace(failure=Failure(step.name, line, exception)))

    def pytest_bdd_step_func_lookup_error(self, step: parser.Step, exception: Exception) -> None:
        self.pytest_bdd_step_error(step, exception)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest ends a failed collection with a subclass of this.
        self.interrupted = excinfo.type is KeyboardInterrupt
