"""What later releases must keep: the public names, and stored files of format 1."""

import inspect
from pathlib import Path
from string import Formatter

import pytest

import fightcheck
from fightcheck import messages

STORED = Path(__file__).with_name("format-1")


def test_the_public_names():
    assert fightcheck.__all__ == [
        *("Correction", "Fight", "Finding", "InputError", "Profile", "Report", "Season", "System"),
        *(
            "check",
            "load_profile",
            "load_spec",
            "odds",
            "parse_profile",
            "render",
            "season",
            "to_dict",
        ),
    ]
    assert [getattr(fightcheck, name).__name__ for name in fightcheck.__all__] == fightcheck.__all__
    assert not hasattr(fightcheck, "judge")


def test_the_arguments_of_check():
    names = list(inspect.signature(fightcheck.check).parameters)
    assert names == [
        "text",
        "system",
        "profile",
        "rulings",
        "lang",
        "source",
        "corrections",
        "date",
    ]


def test_a_stored_spec_and_profile_still_give_their_verdict():
    report = fightcheck.check(
        (STORED / "thread.txt").read_bytes(),
        system=fightcheck.load_spec(STORED / "spec.yaml"),
        profile=fightcheck.load_profile(STORED / "profile.yaml"),
    )
    [fight] = report.fights
    assert [(f.code, f.fighter) for f in fight.findings] == [("wrong-bonus", "Вера")]
    assert {f.name: f.counters for f in fight.fighters} == {"Ада": {"hp": 5}, "Вера": {"hp": 2}}


@pytest.mark.parametrize(
    "path", sorted(Path(messages.__file__).parent.glob("*.yaml")), ids=lambda p: p.stem
)
def test_both_languages_of_a_message_take_the_same_arguments(path):
    def fields(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    entries = messages.catalogue(path.stem)
    assert [key for key, (ru, en) in entries.items() if fields(ru) != fields(en)] == []
