from fightcheck.bdd.comparison import COLUMNS
from fightcheck.bdd.phrases import phrases
from fightcheck.resources import FEATURES
from fightcheck.rules import builtin
from fightcheck.rules.loading import shipped

DOCS = FEATURES.parent / "docs"
MANUAL = (DOCS / "examples.md").read_text(encoding="utf-8")


def test_the_manual_has_every_step_and_column():
    starts = [phrase.template.partition("{")[0] for phrase in phrases()]
    assert [text for text in [*starts, *COLUMNS] if f"`{text}" not in MANUAL] == []


def test_the_manuals_feature_holds(run, write):
    feature = MANUAL.partition("```gherkin\n")[2].partition("```")[0]
    assert run("examples", write("manual.feature", feature)).exit_code == 0


def test_the_admins_page_has_every_reading_and_marks_the_default():
    page = (DOCS / "rulings.ru.md").read_text(encoding="utf-8")
    for ruling in (each for system in shipped() for each in builtin(system).rulings.values()):
        for reading in ruling.readings:
            mark = "(обычно)" if reading == ruling.default else "|"
            assert f"| `{ruling.id}: {reading}` {mark}" in page
