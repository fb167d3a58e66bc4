import base64
import quopri
import random

import pytest

from fightcheck.errors import InputError
from fightcheck.limits import PASTE_BYTES
from fightcheck.thread import decode, read_topics

TEXTS = [
    "Ива 7+3=10\r\nЛис 4+6=10\r\nНичья",
    "Клык\nКоготь\n10\n7",
    "Жан: атака 16+3=19",
    "Ёжик против Рыси",
    "Тень 9\nЛис 8",
]


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "koi8-r", "cp866"],
)
def test_short_text_is_read_in_any_encoding_and_case(encoding, case):
    texts = [case(text) for text in TEXTS]
    assert [decode(text.encode(encoding)) for text in texts] == texts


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


def test_a_declared_charset_decides_what_the_letters_cannot():
    page = '<meta http-equiv="Content-Type" content="text/html; charset=KOI8-R"><p>Ю</p>'
    assert decode(page.encode("koi8-r")) == page


@pytest.mark.parametrize("encoding", ["utf-8", "koi8-r"])
def test_a_page_saved_anew_outlives_its_declared_charset(encoding):
    page = '<meta charset="windows-1251"><p>Тень бросает кубик и выигрывает раунд</p>'
    assert decode(page.encode(encoding)) == page


def test_utf8_cut_within_a_letter_stays_utf8():
    assert decode("Тень победила".encode()[:-1]) == "Тень победил\ufffd"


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
