import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fightcheck.dice import Code, parse_code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[dice=11616-17424-2:10:2:]", Code((6, 9), 2, 10, 2)),
        ("[dice=3872-1:10:0:Удар с разбега]", Code((2,), 1, 10, 0, "Удар с разбега")),
        ("[dice=3872-1:10:-3:за рану: -3]", Code((2,), 1, 10, -3, "за рану: -3")),
        ("[dice=3872-1:10:+3:]", Code((2,), 1, 10, 3)),
        ("[dice=3872-1:10::2 раунд]", Code((2,), 1, 10, None, "2 раунд")),
        ("[dice=3872-1:10:3]", Code((2,), 1, 10, 3)),
        ("[DICE = 3872—1:10:–3: удар ]", Code((2,), 1, 10, -3, "удар")),
        ("[dice=11616-1:10]", Code((6,), 1, 10)),
        ("[dice=7158-1:10]", Code((6,), 1, 10)),
        ("[dice=9680-5808-11616-36]", Code((5, 3, 6), 3, 6, glued=True)),
        ("[dice=7744-120]", Code((4,), 1, 20, glued=True)),
    ],
)
def test_every_form_is_read(text, code):
    assert parse_code(text) == code


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("[dice=19000-1:10:3:]", id="no multiple"),
        pytest.param("[dice=21296-1:10:3:]", id="face above the die"),
        pytest.param("[dice=0-1:10:3:]", id="face below the die"),
        pytest.param("[dice=3872-2:10:3:]", id="too few numbers"),
        pytest.param("[dice=3872-3872-110]", id="too many numbers"),
        pytest.param("[dice=1:10:3:]", id="no numbers"),
        pytest.param("[dice=1936-1193-2:10]", id="two multipliers"),
        pytest.param(f"[dice={'9' * 9000}-1:10]", id="endless number"),
    ],
)
def test_a_code_that_the_button_could_not_make_has_no_faces(text):
    code = parse_code(text)
    assert (code.coded, code.sides) == (None, 10)


@pytest.mark.parametrize(
    "text",
    ["", "[*dice=3872-1:10]", "[dice=2d6]", "[dice=20]", "[dice=3872-1:10", "[dice=3872-1:10:x:]"],
)
def test_other_text_is_no_code(text):
    assert parse_code(text) is None


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 20), min_size=1, max_size=5), st.integers(-20, 20))
def test_any_throw_is_read_back(faces, bonus):
    numbers = "-".join(str(face * 1936) for face in faces)
    code = parse_code(f"[dice={numbers}-{len(faces)}:20:{bonus}:]")
    assert code == Code(tuple(faces), len(faces), 20, bonus)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["1936", "1", "0", "20", "-", ":", "+", " ", "я", "]"])))
def test_faces_always_fit_the_die(pieces):
    code = parse_code(f"[dice={''.join(pieces)}]")
    assert not code or all(1 <= face <= code.sides for face in code.coded or ())
