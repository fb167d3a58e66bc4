import pytest

from fightcheck.documents import parse_document, read_document
from fightcheck.errors import InputError


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse_document(text, "file")
    return str(caught.value)


def test_only_plain_integers_and_true_and_false_are_not_text():
    text = "{a: no, b: 11:14, c: 010, d: -3, e: True, f: '5', g: 1.5, h: , 7: x}"
    assert parse_document(text, "file").data == {
        **{"a": "no", "b": "11:14", "c": 10, "d": -3, "e": True},
        **{"f": "5", "g": "1.5", "h": None, "7": "x"},
    }


def test_indents_copied_from_a_forum_are_spaces():
    assert parse_document("a:\n\u00a0\u00a0b:\u00a01", "file").data == {"a": {"b": 1}}


def test_an_alias_repeats_its_anchor():
    assert parse_document("a: &x [1, 2]\nb: *x", "file").data == {"a": [1, 2], "b": [1, 2]}


def test_a_tag_runs_nothing():
    assert parse_document("!!python/object/apply:os.getcwd []", "file").data == []


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
LADDER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        pytest.param("a: 1\nb: 2\na: 3", 'line 3: the key "a" is repeated', id="duplicate"),
        pytest.param("a: [1\nb: 2", "not valid YAML", id="syntax"),
        pytest.param("[\n" * 50_000, "too deep", id="nesting"),
        pytest.param(BOMB, "too many values", id="alias bomb"),
        pytest.param(LADDER, "too deep", id="nesting by aliases"),
        pytest.param("a: &a [*a]", "not defined above", id="cycle"),
        pytest.param("a: 1\n---\nb: 2", "one YAML document", id="two documents"),
        pytest.param("[1]: 2", "a key must be", id="list as key"),
        pytest.param("a: \0", "not YAML text", id="binary"),
        pytest.param("a: " + "я" * 600_000, "larger than 1 MB", id="size"),
    ],
)
def test_bad_yaml_is_refused_with_its_cause(text, said):
    assert said in refusal(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_file_opens_however_notepad_saved_it(tmp_path, encoding):
    path = tmp_path / "forum.yaml"
    path.write_bytes("имя: Ёжик\r\n".encode(encoding))
    assert read_document(path).data == {"имя": "Ёжик"}


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.yaml: there is no such file"):
        read_document(tmp_path / "gone.yaml")
