import pytest

from fightcheck import check
from fightcheck.batches import batches

NAMES = ["Ива", "Дуб", "Ветер", "Клён", "Тень"]


@pytest.mark.parametrize("count", [0, 1, 60, 61, 150])
def test_batches_lose_nothing_and_none_is_empty(count):
    found = list(batches(iter(range(count))))
    assert [item for batch in found for item in batch] == list(range(count))
    assert all(found)


def test_fights_past_the_first_batch_are_judged_as_they_are_alone():
    def fight(at):
        name, face, slip = NAMES[at % len(NAMES)], 2 + at % 8, at % 7 == 0
        rounds = (
            f"Раунд {number}\n{name}: {face}+3={face + 3 + slip}\nГром: 1+3=4\n"
            for number in (1, 2, 3)
        )
        return f"{name} (+3) против Грома (+3)\n{''.join(rounds)}{name} побеждает в бою.\n"

    def gist(fight):
        return fight.verdict, fight.winners, [finding.code for finding in fight.findings]

    texts = [fight(at) for at in range(65)]
    assert len(list(batches(texts))) > 1
    together = [gist(each) for each in check("\n".join(texts)).fights]
    assert together == [gist(each) for text in texts for each in check(text).fights]
    assert len(together) == len(texts)
    assert {verdict for verdict, _, _ in together} == {"agrees", "same-result"}
