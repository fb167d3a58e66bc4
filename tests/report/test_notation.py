import pytest

from fightcheck.report.notation import spoken


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("вскин* / подним* + баклер / щит", "поднимаю щит"),
        ("подним* + щит", "поднимаю щит"),
        ("вскин* / подним* + баклер", None),
    ],
)
def test_a_label_is_used_only_if_the_reader_will_know_it(entry, expected):
    assert spoken("поднимаю щит", (entry,)) == expected
