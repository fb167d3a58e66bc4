import pytest

from fightcheck.dice import Code, shown_faces

SIX, NINE = Code((6,), 1, 10), Code((9,), 1, 10)
BAD = Code(None, 1, 10)


@pytest.mark.parametrize(
    ("coded", "sides", "scheme", "post_id", "seconds", "shown"),
    [
        ((6, 9), 10, "plain", None, None, (6, 9)),
        ((6,), 10, "salted-untimed", 1234, None, (2,)),
        ((6,), 10, "salted-untimed", 1235, 40, (6,)),
        ((6, 9), 10, "salted", 1234, 25, (1, 9)),
        ((20,), 20, "salted-untimed", 50000, None, (9,)),
        ((20,), 20, "salted", 50000, 25, (17,)),
    ],
)
def test_known_faces(coded, sides, scheme, post_id, seconds, shown):
    assert shown_faces([Code(coded, len(coded), sides)], scheme, post_id, seconds) == [shown]


def d10(*faces, glued=False):
    return Code(faces, len(faces), 10, glued=glued)


@pytest.mark.parametrize(
    ("codes", "post_id", "seconds", "afresh", "running"),
    [
        ([d10(6, 9), d10(3)], 60, 29, [(7, 9), (8,)], [(3, 9), (4,)]),
        ([d10(1), d10(6, 5)], 45191, 52, [(4,), (7, 3)], [(7,), (5, 3)]),
        ([d10(4, glued=True), d10(4)], 113651, 50, [(4,), (7,)], [(4,), (3,)]),
    ],
)
def test_one_salt_restarts_at_each_code_and_one_runs_on(codes, post_id, seconds, afresh, running):
    assert shown_faces(codes, "salted", post_id, seconds) == afresh
    assert shown_faces(codes, "salted-untimed", post_id, seconds) == running


def test_a_glued_code_shows_its_faces_under_any_scheme():
    assert shown_faces([Code((4,), 1, 20, glued=True)], "salted", None, None) == [(4,)]


@pytest.mark.parametrize(("post_id", "seconds"), [(None, 25), (1234, None)])
def test_salted_faces_need_the_post_and_its_time(post_id, seconds):
    assert shown_faces([SIX], "salted", post_id, seconds) == [None]


def test_a_bad_code_hides_later_faces_only_when_the_salt_runs_on():
    assert shown_faces([SIX, BAD, NINE], "salted-untimed", 1234, 25) == [(2,), None, None]
    assert shown_faces([SIX, BAD, SIX], "salted", 1234, 25) == [(1,), None, (1,)]
    assert shown_faces([SIX, BAD, NINE], "plain", 1234, 25) == [(6,), None, (9,)]
