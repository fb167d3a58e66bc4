import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

SOUND = "Тогда замечаний нет\nИ счёт 1:0"
BROKEN = "Тогда замечаний нет\nИ счёт 0:1"
HOUSE = "format: 1\nextends: clans\nid: ours\nrolls: {strike: {bonus: {award: {add: 3}}}}\n"


def test_a_broken_example_is_shown_with_its_place_and_both_values(run, write, feature):
    result = run("examples", write("ours/first.feature", feature(BROKEN)))
    assert result.exit_code == 1
    assert [" ".join(line.split()) for line in result.stdout.splitlines() if line] == [
        "Первый бой",
        "файл ours/first.feature, строка 10",
        "шаг счёт 0:1",
        "ожидалось 0:1",
        "получилось 1:0",
        "0 из 1 Наш форум",
        "Не выполняется 1 пример из 1.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_file_from_notepad_runs(run, write, feature, encoding):
    write("бои [1]/a.feature", feature(SOUND).replace("\n", "\r\n"), encoding)
    result = run("examples", "бои [1]", "бои [1]/a.feature")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (
        0,
        "Все примеры выполняются: 1 из 1.",
    )


def test_it_needs_no_pytest(write, feature):
    hidden = "import sys; sys.modules.update(pytest=None, pytest_bdd=None)"
    program = f"{hidden}; from fightcheck.cli import main; main()"
    command = [sys.executable, "-c", program, "examples", write("a.feature", feature(SOUND))]
    done = subprocess.run(command, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


def test_house_rules_break_just_the_examples_of_what_they_change(run, write):
    result = run("examples", "--system", write("ours.yaml", HOUSE))
    lines = result.stdout.splitlines()
    assert {name for name, below in pairwise(lines) if "  файл " in below} == {
        "Предводитель с наградой против старшего воителя",
        "Награда складывается с Силой должности",
        "Награду забыли прибавить",
    }
    assert "Рыцари" not in result.stdout


def test_a_profile_settles_a_disputed_example(run, write):
    profile = "format: 1\nsystem: exchange\nrulings: {ending: agreement}\n"
    result = run("examples", "--profile", write("forum.yaml", profile))
    assert result.stdout.startswith("Броски после третьей раны спорны")
    assert "Не выполняется 1 пример " in result.stdout


def test_a_profiles_sheets_reach_a_forums_examples_but_not_the_shipped_ones(run, write, feature):
    sheets = "format: 1\nfighters: {Воитель: {strength: 1}, Иней: {strength: 1}}\n"
    profile = "--profile", write("forum.yaml", sheets)
    assert "wrong-bonus" in run("examples", write("a.feature", feature(SOUND)), *profile).stdout
    house = write("same.yaml", "format: 1\nextends: clans_house\n")
    assert run("examples", "--system", house, *profile).exit_code == 0


def test_an_example_of_a_forums_own_system_needs_its_spec(run, write, feature):
    write("a.feature", feature(SOUND, given="Дано система «ours»"))
    assert "--system" in run("examples", "a.feature").stdout
    assert run("examples", "a.feature", "--system", write("ours.yaml", HOUSE)).exit_code == 0


def refusal(result):
    assert (result.exit_code, result.stdout) == (2, "")
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("then", "words"),
    [
        (
            "Тогда замечаниев нет",
            "строка 9: неизвестный шаг «замечаниев нет». Ближайший известный: замечаний нет",
        ),
        (
            "Тогда замечаний нет\nПотом счёт 1:0",
            "строка 10: не удалось разобрать строку «Потом счёт 1:0»",
        ),
        ('Тогда замечаний нет\n"""', "файл обрывается"),
        ("Тогда счёт 1:0", "строка 2: в сценарии должен быть один из шагов"),
        ("Тогда замечаний нет\nИ система «knights»", "сначала идут условия"),
        ("Тогда найдено только:", "нужна таблица"),
        ("Тогда найдено только:\n| код |", "нужна таблица"),
        ("Тогда замечаний нет\n| код |\n| unread |", "не должно быть ни текста, ни таблицы"),
        ("Тогда найдено только:\n| код | боэц |\n| unread | Лис |", "«боэц»"),
        ("Тогда найдено только:\n| код | код |\n| unread | unread |", "повторяется столбец"),
        ("Тогда найдено только:\n| боец |\n| Лис |", "столбец «код»"),
        ("Тогда найдено только:\n| код |\n| bad-summ |", "bad-sum»"),
        ("Тогда замечаний нет\nПримеры:\n| число |", "нет ни одной строки"),
        ("Тогда замечаний нет\nСценарий: Второй\nИ счёт 1:0", "строка 11: первый шаг"),
        ("Тогда замечаний нет\nСценарий: Второй\nДана система «clans»", "похожа на шаг"),
    ],
)
def test_a_faulty_feature_is_refused(run, write, feature, then, words):
    assert words in refusal(run("examples", write("a.feature", feature(then))))


def test_a_name_repeated_in_another_file_is_refused(run, write, feature):
    files = [write(name, feature(SOUND)) for name in ("a.feature", "b.feature")]
    line = refusal(run("examples", *files))
    assert "b.feature, строка 2: сценарий «Первый бой» уже есть (a.feature, строка 2)" in line


@pytest.mark.parametrize("text", ["", "Функция: Пусто", "# language: xx\nFeature: a", "\x00\x01"])
def test_a_file_with_no_scenario_is_refused(run, write, text):
    assert "a.feature" in refusal(run("examples", write("a.feature", text)))


def test_nothing_to_run_is_refused(run, write):
    spec = Path(__file__).parents[2] / "specs/examples/joust.yaml"
    write("ours.yaml", spec.read_text(encoding="utf-8").replace("id: joust", "id: ours"))
    assert "«ours» встроенных примеров нет" in refusal(run("examples", "--system", "ours.yaml"))
    assert "ни одного файла .feature" in refusal(run("examples", "."))
    assert "нет такого файла" in refusal(run("examples", "a.feature"))


def test_a_wrong_profile_is_refused_once(run, write):
    profile = write("forum.yaml", "format: 1\nrulings: {crit_chain: twice}\n")
    assert "«twice»" in refusal(run("examples", "--profile", profile))
