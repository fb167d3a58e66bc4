import pytest
from click.testing import CliRunner

from fightcheck.cli import main

PLAIN = ["[dice=11616-1:10:3:удар] 6", "[dice=17424-1:10] 9", "[dice=3872-1:10] 2"]


def calibrate(*arguments, stdin=b""):
    result = CliRunner().invoke(main, ["calibrate", *arguments], stdin, catch_exceptions=False)
    return result.exit_code, result.output


def test_samples_come_as_arguments_in_a_file_or_piped(tmp_path):
    file = tmp_path / "samples.txt"
    file.write_bytes("\r\n".join(PLAIN).encode("cp1251"))
    code, said = calibrate(*PLAIN)
    assert (code, said.splitlines()[-1]) == (0, "dice_codes: plain")
    assert calibrate(str(file)) == calibrate(stdin=file.read_bytes()) == (code, said)


@pytest.mark.parametrize(
    ("sample", "code", "words"),
    [
        (PLAIN[0], 3, "Too few samples"),
        ("[dice=11616-1:10] 7 post 1234 10:11:25", 1, "No known scheme fits"),
        ("[dice=11616-1:10] 16", 2, "Line 1 gives 16"),
    ],
)
def test_the_exit_code_tells_the_outcome(sample, code, words):
    exit_code, said = calibrate(sample, "--lang", "en")
    assert exit_code == code
    assert words in said
