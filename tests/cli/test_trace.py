THREAD = (
    "Тень против Ветра\nТень: 7+3=10, ура <3\nНад лесом вставало солнце.\nбуду через 15 минут\n77?"
)


def test_every_line_is_shown_with_the_rule_that_read_it(run):
    lines = run("check", "--trace", input=THREAD).stdout.splitlines()
    assert "    «Тень: 7+3=10» — бросок [roll]" in lines
    assert "Строка 3 — рассказ или разговор: Над лесом вставало солнце." in lines
    assert sum(line.startswith("Строка") for line in lines) == len(THREAD.splitlines())


def test_what_is_ignored_has_its_reason(run):
    ignored = [
        x for x in run("check", "--trace", input=THREAD).stdout.splitlines() if "не учтено" in x
    ]
    assert {line.rpartition("[")[2] for line in ignored} >= {"smiley]", "quantity]"}


def test_it_takes_one_paste(refusal):
    assert "--trace" in refusal("check", "--trace", "sound.txt", "wrong.txt")
