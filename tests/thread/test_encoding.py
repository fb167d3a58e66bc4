import base64
import quopri
import random

import pytest

from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES
from fightcheck.thread import decode, read_topics

FIGHT = "Ёжик (воитель) против Рыси\r\nРаунд 1\r\nЁжик: атака 7+3=10\r\nРысь: 4+6=10\r\nНичья"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
ENCODINGS += ["cp1251", "koi8-r", "cp866"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "before", ["", "<script>a = b + 1;</script>\n" * 2000], ids=["bare", "page"]
)
def test_every_documented_encoding_opens(encoding, before):
    assert decode((before + FIGHT).encode(encoding)) == before + FIGHT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
@pytest.mark.parametrize("text", ["Клык\nКоготь\n10\n7", "Жан: атака 16+3=19", "Тень 9\nЛис 8"])
def test_a_few_words_open_as_windows_saves_them(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_that_is_valid_utf8_and_has_no_zeros_is_still_utf16(encoding):
    assert decode("Ветролап".encode(encoding)) == "Ветролап"


MHTML = b"""From: <Saved by Blink>
MIME-Version: 1.0
Content-Type: multipart/related;
\ttype="text/html";
\tboundary="----part----"

------part----
Content-Type: text/html
Content-Transfer-Encoding: %s

%s
------part----
Content-Type: text/css

p { margin: 1px 2px }
------part------
"""


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
@pytest.mark.parametrize(
    ("transfer", "pack"),
    [
        (b"quoted-printable", quopri.encodestring),
        (b"base64", base64.encodebytes),
        (b"binary", bytes),
    ],
)
def test_the_page_is_taken_out_of_an_mhtml_file(encoding, transfer, pack):
    page = '<div class="post">' + "<p>Ива бросает кубик: 7+3=10</p>" * 5 + "</div>"
    archive = MHTML % (transfer, pack(page.encode(encoding)))
    assert decode(archive.replace(b"\n", b"\r\n")) == page


def test_mhtml_headers_with_no_parts_stay_text():
    text = "Content-Type: multipart/related; boundary=x\n\nИва 7+3=10"
    assert decode(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "koi8-r"])
def test_a_page_saved_anew_outlives_its_declared_charset(encoding):
    page = '<meta charset="windows-1251"><p>Тень бросает кубик и выигрывает раунд</p>'
    assert decode(page.encode(encoding)) == page


def test_utf8_cut_within_a_letter_is_refused_as_damaged():
    with pytest.raises(InputError, match="damaged"):
        decode(FIGHT.encode()[:-1])


def test_nothing_is_text_too():
    assert decode(b"") == ""


@pytest.mark.parametrize(
    "data",
    [random.Random(1).randbytes(4000), b"%PDF-1.7\n1 0 obj", b"PK\x03\x04", bytes(500)],
    ids=["noise", "pdf", "zip", "zeros"],
)
def test_binary_data_is_refused(data):
    with pytest.raises(InputError, match="not text"):
        decode(data)


@pytest.mark.parametrize(("read", "unit"), [(decode, b"a"), (read_topics, "a")])
def test_a_paste_past_the_limit_is_refused(read, unit):
    with pytest.raises(InputError, match="over 20 MB"):
        read(unit * (PASTE_BYTES + 1))
