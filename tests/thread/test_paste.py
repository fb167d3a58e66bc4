"""A thread in several parts, the moderator's corrections, and the faces of a live page."""

import json

import pytest

from fightcheck import Correction, InputError, check, parse_profile, render
from fightcheck.dice import Code, shown_faces
from fightcheck.thread import read_paste, read_topics, thrown_in

LINE_UP = "Ива (воитель) против Лиса (воитель)"
ROLLS = ["Ива: 7+3=10", "Лис: 4+3=7", "Ива: 2+3=5", "Лис: 6+3=9"]
AUTHORS = ["Ива", "Лис"] * 2


def copied(*numbers, title=None):
    head = f"Вы здесь » Чаща » {title}\nСообщений 1 страница 2 из 4\n" if title else ""
    return head + "".join(
        f"Поделиться{n}2024-05-01 15:0{n}:07\n{AUTHORS[n - 1]}\nСообщений: 5\n{ROLLS[n - 1]}\n0\n"
        for n in numbers
    )


def saved(*numbers, counter=""):
    posts = "".join(
        f'<div id="p{500 + n}" class="post" data-posted="{1714564807 + 60 * n}">'
        f"<h3><strong>{n}</strong> 2024-05-01 15:0{n}:07</h3>"
        f'<li class="pa-author">{AUTHORS[n - 1]}</li>'
        f'<div class="post-content"><p><b>{ROLLS[n - 1].replace(":", "</b>:")}</p></div></div>'
        for n in numbers
    )
    return f"<html><body><div><h1>У реки</h1><h2>{counter}</h2>{posts}</div></body></html>"


def api(*numbers, **fields):
    return response(
        *(
            {
                "id": 500 + n,
                "username": AUTHORS[n - 1],
                "message": ROLLS[n - 1],
                "posted": 1714564807 + 60 * n,
                **fields,
            }
            for n in numbers
        )
    )


def typed(*numbers):
    return "\n".join(ROLLS[n - 1] for n in numbers)


def response(*posts):
    return json.dumps({"response": posts}, ensure_ascii=False)


def lines(paste):
    [topic] = paste.topics
    return [line.text for post in topic.posts for line in post.lines]


def codes(report):
    return [f.code for f in (*report.findings, *(f for x in report.fights for f in x.findings))]


FORMS = [copied, saved, api, typed]


@pytest.mark.parametrize("second", FORMS)
@pytest.mark.parametrize("first", FORMS)
def test_parts_in_any_forms_are_one_topic(first, second):
    paste = read_paste([first(1, 2), second(3, 4).encode()])
    assert lines(paste) == ROLLS
    assert paste.text[slice(*paste.topics[0].posts[-1].lines[-1].span())].endswith("6+3=9")


@pytest.mark.parametrize("second", FORMS)
@pytest.mark.parametrize("first", [saved, api])
def test_what_follows_markup_in_the_same_part_is_read(first, second):
    assert lines(read_paste(f"{first(1, 2)}\n{second(3, 4)}")) == ROLLS


def test_text_above_markup_and_below_a_footer_is_read():
    assert lines(read_paste(f"{LINE_UP}\n{saved(1)}")) == [LINE_UP, ROLLS[0]]
    assert lines(read_paste(f"{LINE_UP}\n{api(1)}")) == [LINE_UP, ROLLS[0]]
    assert lines(read_paste(f"{copied(1, 2)}Быстрый ответ\nРеклама\n{ROLLS[2]}")) == ROLLS[:3]
    footer = "Рейтинг форумов | Создать форум бесплатно"
    assert lines(read_paste(f"{copied(1, 2)}{footer}\nПобедил Лис"))[-1] == "Победил Лис"


def test_a_part_starts_a_line():
    assert lines(read_paste(["4+2=6", "2) Ива"])) == ["4+2=6", "2) Ива"]


def test_a_page_with_a_title_continues_posts_with_none():
    assert lines(read_paste([copied(1, 2), copied(3, 4, title="У реки")])) == ROLLS


@pytest.mark.parametrize("whole", [saved(1, 2, 3, 4), api(1, 2, 3, 4, num_replies=3)])
def test_a_post_given_in_two_forms_counts_once(whole):
    assert lines(read_paste([whole, copied(3, 4)])) == ROLLS


def test_a_counter_split_over_elements_is_read():
    [topic] = read_topics(saved(1, 2, counter="<span>Сообщений 1</span> <i>страница 2 из 8</i>"))
    assert [run[:2] for run in topic.missing] == [(3, 8)]


def test_the_api_tells_of_edits_and_of_a_topic_cut_short():
    assert "post-edited" in codes(check([LINE_UP, api(1, 2, edited="1714570000")]))
    assert check([LINE_UP, api(1, 2, edited="0", num_replies="1")]).fights[0].findings == ()
    assert "missing-posts" in codes(check([LINE_UP, api(1, 2, num_replies="2")]))


def test_responses_in_any_order_make_a_numbered_topic():
    [topic] = read_paste([api(4, 3, num_replies=3), api(1, 2, num_replies=3)]).topics
    assert [(post.number, post.id) for post in topic.posts] == [(n, 500 + n) for n in (1, 2, 3, 4)]
    assert topic.missing == ()


@pytest.mark.parametrize(("size", "is_cut"), [(49, False), (50, True), (100, True)])
def test_a_full_response_may_not_be_the_last(size, is_cut):
    full = response(*({"id": n + 1, "message": "Ждёт."} for n in range(size)))
    assert bool(read_topics(full)[0].missing) == is_cut
    assert not read_topics(full + response())[0].missing


@pytest.mark.parametrize("error", ["Нет доступа", {"code": 403, "message": "Нет доступа"}])
def test_the_forums_error_is_quoted(error):
    with pytest.raises(InputError, match="Нет доступа"):
        read_paste([api(1), json.dumps({"error": error})])


def correction(kind, parts, line, text=""):
    """Names a line as the page does: by the place of what was read."""
    paste = read_paste(parts)
    [found] = [x for post in paste.topics[0].posts for x in post.lines if x.text == line]
    return Correction(kind, *paste.origin(found.span()), text)


@pytest.mark.parametrize("form", FORMS)
def test_corrections_work_on_lines_as_shown(form):
    parts = [LINE_UP, form(1, 2, 3, 4)]
    made = [
        correction("add", parts, ROLLS[1], 'Ива: "8" <b>\nЛис: 1'),
        correction("retype", parts, ROLLS[1], "Лис: 5"),
        correction("drop", parts, ROLLS[2]),
    ]
    paste = read_paste(parts, made)
    assert lines(paste) == [LINE_UP, ROLLS[0], "Лис: 5", 'Ива: "8" <b>', "Лис: 1", ROLLS[3]]
    spans = [line.span() for post in paste.topics[0].posts for line in post.lines]
    assert spans == sorted(spans)
    assert [paste.text[slice(*span)][-6:] for span in spans] == [x[-6:] for x in lines(paste)]
    assert [each.was for each in paste.corrections] == [ROLLS[1], ROLLS[1], ROLLS[2]]
    for span, line in (spans[2], ROLLS[1]), (spans[3], ROLLS[1]), (spans[5], ROLLS[3]):
        assert Correction("drop", *paste.origin(span)) == correction("drop", parts, line)


def test_the_report_and_the_reply_list_a_correction():
    thread = f"{LINE_UP}\nИва: 7+3=11\nЛис: 4+3=7"
    report = check(thread, corrections=[correction("retype", thread, "Ива: 7+3=11", ROLLS[0])])
    assert (report.status, codes(report), report.findings[0].line) == ("ok", ["corrected"], 2)
    assert "было «Ива: 7+3=11», стало «Ива: 7+3=10»" in render(report, "bbcode")


def test_a_roll_is_added_from_a_picture():
    thread = f"{LINE_UP}\n{ROLLS[0]}\n[img]roll.png[/img]"
    [doubt] = [f for f in check(thread).fights[0].findings if f.code == "unread"]
    added = Correction("add", 0, doubt.places[0].start, doubt.places[0].end, ROLLS[1])
    report = check(thread, corrections=[added])
    assert (report.status, report.fights[0].fighters[0].counters) == ("ok", {"points": 1})


def test_a_line_is_added_at_the_end_of_a_post():
    paste = read_paste(saved(1, 3))
    added = Correction("add", *paste.origin(paste.topics[0].posts[0].span), ROLLS[1])
    assert lines(read_paste(saved(1, 3), [added])) == ROLLS[:3]


@pytest.mark.parametrize("place", [(3, 0, 5), (0, 900, 905), (0, 5, 5)])
def test_a_correction_with_no_line_is_a_doubt(place):
    report = check(f"{LINE_UP}\n{typed(1, 2)}", corrections=[Correction("retype", *place, "9")])
    assert (report.status, codes(report)) == ("unsure", ["unread"])


def drawn(post_id, author, coded, shown=None, before=""):
    post = {"id": post_id, "username": author, "posted": 1700000005}
    post["message"] = f"{before}<p>[dice={coded * 1936}-1:20]</p>"
    if shown:
        post["shown"] = f"<p><b>Результаты броска </b>: ({shown})={shown}</p>"
    return post


def faces(paste, scheme=None):
    thrown = [each for post in paste.topics[0].posts for each in thrown_in(post, scheme).values()]
    return [(each.faces[0], each.doubt and each.doubt.key) for each in thrown]


def salted(post_id, coded):
    return shown_faces([Code((coded,), 1, 20)], "salted", post_id, 25)[0][0]


LIVE = [drawn(n, "Ива", 20, salted(n, 20)) for n in (49997, 49998, 49999)]


@pytest.mark.parametrize("named", [None, "plain"])
def test_the_live_page_gives_the_scheme_for_the_other_posts(named):
    paste = read_paste(response(*LIVE, drawn(50000, "Лис", 20)))
    assert (paste.calibration.scheme, faces(paste, named)[-1]) == ("salted", (17, None))


def test_too_few_shown_faces_leave_the_others_assumed():
    paste = read_paste(response(LIVE[0], drawn(50000, "Лис", 20)))
    assert faces(paste) == [(salted(49997, 20), None), (17, "dice.assumed")]
    assert faces(paste, "salted")[-1] == (17, None)


def test_an_unknown_scheme_is_a_doubt_whatever_the_profile_says():
    thread = [LINE_UP, response(drawn(50000, "Ива", 20, shown=3), drawn(50001, "Лис", 4))]
    profile = parse_profile({"format": 1, "dice_codes": "plain"})
    [fight] = check(thread, profile=profile, lang="en").fights
    [doubt] = [finding for finding in fight.findings if finding.code == "code-assumed"]
    assert "Copy the topic's pages" in doubt.message


@pytest.mark.parametrize("quoting", ["[quote=Лис]{}[/quote]", '<div class="answer-box">{}</div>'])
def test_a_quoted_code_salts_the_next(quoting):
    quoted = quoting.format("[dice=11616-17424-2:10]")
    paste = read_paste(response({"id": 60, "message": f"{quoted}[dice=5808-1:10]"}))
    assert (lines(paste), faces(paste, "salted-untimed")[-1]) == (["[dice=5808-1:10]"], (4, None))


def test_a_code_set_aside_still_salts_the_next():
    thread = response({"id": 60, "message": "[dice=11616-17424-2:10]<br>[dice=5808-1:10]"})
    paste = read_paste(thread, [correction("drop", thread, "[dice=11616-17424-2:10]")])
    assert faces(paste, "salted-untimed")[-1] == (4, None)
