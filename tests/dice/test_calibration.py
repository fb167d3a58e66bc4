import pytest

from fightcheck.dice import SCHEMES, Code, Sample, calibrate, read_samples, shown_faces
from fightcheck.errors import InputError


def samples_under(scheme, posts=4):
    codes = [(Code((face,), 1, 10),) for face in range(1, posts + 1)]
    return [
        Sample(code, shown_faces(code, scheme, 700 + at, 20 + at)[0], 700 + at, 20 + at)
        for at, code in enumerate(codes)
    ]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_each_scheme_is_named_with_its_profile_line(scheme):
    result = calibrate(samples_under(scheme))
    assert (result.outcome, result.scheme) == ("found", scheme)
    assert result.message.say("ru").endswith(f"dice_codes: {scheme}")


def test_plain_needs_no_post_ids():
    samples = [Sample(sample.codes, sample.shown) for sample in samples_under("plain")]
    assert calibrate(samples).scheme == "plain"


def test_one_die_proves_nothing_however_often_it_is_given():
    result = calibrate(samples_under("plain", posts=1) * 5)
    assert (result.outcome, result.scheme) == ("more-needed", None)


def test_one_contradiction_rules_a_scheme_out():
    *right, last = samples_under("salted", posts=6)
    wrong = last._replace(shown=(last.shown[0] % 10 + 1,))
    assert calibrate([*right, wrong])[:3] == ("none-fits", None, ())


@pytest.mark.parametrize(
    ("samples", "key"),
    [
        ([], "dice.need_more"),
        ([s._replace(post_id=None) for s in samples_under("salted")], "dice.need_post"),
        ([s._replace(seconds=None) for s in samples_under("salted")], "dice.need_time"),
        (read_samples("[dice=9680-5808-11616-320] 5 3 6"), "dice.only_glued"),
    ],
)
def test_it_says_what_is_lacking(samples, key):
    result = calibrate(samples)
    assert (result.outcome, result.message.key) == ("more-needed", key)


@pytest.mark.parametrize(
    "text",
    [
        "[dice=11616-17424-2:10:2:] 1 9 пост 1234 10:11:25",
        "[dice=11616-1:10] = 1, [dice=17424-1:10] = 9; #p1234, 19.03.24 10:11:25",
        "https://forum.example/viewtopic.php?id=77#p1234 [dice=11616-17424-2:10] 1+9 10:11:25",
        "[dice=11616-17424-2:10:2:]\nРезультат: (1 + 9)+2=12\npost 1234\n2024-03-19 10:11:25",
    ],
)
def test_a_sample_is_read_however_it_is_typed(text):
    [sample] = read_samples(text)
    assert sample[1:] == ((1, 9), 1234, 25)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("выпало 6", "dice.no_code"),
        ("[dice=11000-1:10] 6", "dice.bad_code"),
        ("[dice=11616-1:10]", "dice.wrong_count"),
        ("[dice=11616-1:10] 6 1234", "dice.wrong_count"),
        ("[dice=17424-1:10:3:] 12", "dice.face_off_die"),
    ],
)
def test_a_faulty_sample_is_refused_with_its_line(text, key):
    with pytest.raises(InputError, match="ine 2") as refusal:
        read_samples("\n" + text)
    assert refusal.value.message.key == key
