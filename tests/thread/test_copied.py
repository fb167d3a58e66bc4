"""Invented pages, as a browser copies them."""

from datetime import datetime, timedelta

import pytest

from fightcheck.thread import read_topics

FIELDS = "Воин\nСообщений: 12\nУважение: +4\nВозраст: 20 лун"
LONG_FIELDS = (
    "Страж границы\nМудрость 100\nЗарегистрирован: 2020-01-05\nСообщений: 12\nПлемя: Речное\n"
    "Уважение: [+4/-0]\nПол: Женский\nПровел на форуме:\n3 дня 2 часа\nПоследний визит:\n"
    "Сегодня 10:00:00\nНаграды:\nПрофиль ЛС"
)
COLUMN = "Ива\nЛис\n10\n7\n8\n9"


def roll(face):
    return f"Игрок кинул 1 куб с 10 гранями\nРезультаты броска : ({face})+3={face + 3}"


def post(number, author, body, header=None, fields=FIELDS, end="0\nЦитировать"):
    header = "Поделиться{n}2024-05-01 12:{n:02}:07" if header is None else header
    return "\n".join(filter(None, [header.format(n=number), author, fields, body, end]))


def page(*posts, title="Бой Ива vs Лис", first=1, total=None):
    crumbs = f"Вы здесь » Чаща » Бои » {title}"
    last = first + len(posts) - 1
    top = ["Чаща", "Сезон 5, набор до 12 мая", "Привет, Гость! Войдите или зарегистрируйтесь."]
    top += [
        crumbs,
        title,
        "Страница: 1 2 »",
        f"Сообщений {first} страница {last} из {total or last}",
    ]
    return "\n".join([*top, *posts, "Страница: 1 2 »", crumbs, "Топ 100 ролевых", "2024", ""])


def duel(*bodies, **skin):
    return [post(n, ("Лис", "Ива")[n % 2], body, **skin) for n, body in enumerate(bodies, 1)]


def read(text):
    [topic] = read_topics(text)
    return topic


def bodies(text):
    return ["\n".join(line.text for line in post.lines) for post in read(text).posts]


def test_a_page_gives_its_title_and_posts():
    topic = read(page(*duel(roll(7), roll(4))))
    assert (topic.title.text, topic.missing) == ("Бой Ива vs Лис", ())
    assert [(p.number, p.author, p.time) for p in topic.posts] == [
        (1, "Ива", datetime(2024, 5, 1, 12, 1, 7)),
        (2, "Лис", datetime(2024, 5, 1, 12, 2, 7)),
    ]


@pytest.mark.parametrize("end", ["0\nЦитировать", "+2", "0", "Цитировать\n-1", "0 Цитировать", ""])
@pytest.mark.parametrize("fields", [FIELDS, LONG_FIELDS], ids=["short", "long"])
@pytest.mark.parametrize(
    "header",
    [
        "Поделиться{n}2024-05-01 12:00:07",
        "Поделиться {n} Сегодня 12:00:07",
        "Поделиться\n{n}\nВчера 9:00:07",
        "{n}2024-05-01 12:00:07",
        "{n}01.05.24 12:00",
        "Поделиться{n}",
        "#{n}",
        "{n}",
    ],
)
def test_every_skin_gives_the_same_posts(header, fields, end):
    written = [COLUMN, roll(7), "Ива\n2", roll(4)]
    text = page(*duel(*written, header=header, fields=fields, end=end))
    assert bodies(text) == written
    assert [(p.number, p.author) for p in read(text).posts] == list(
        enumerate(["Ива", "Лис"] * 2, 1)
    )


@pytest.mark.parametrize("header", [None, "{n}"])
@pytest.mark.parametrize("fields", ["", "Воин"])
@pytest.mark.parametrize("column", [COLUMN, "Лис\nИва\n10\n7", "Ива\nЛис\nРысь\n10\n7\n8"])
def test_names_over_a_column_are_no_title(column, fields, header):
    written = [column, roll(7)]
    assert bodies(page(*duel(*written, fields=fields, header=header))) == written


@pytest.mark.parametrize("body", ["Возраст: 30\nСила: 4", "Имя: Ива\nПол: женский", "Атака: 12\n!"])
def test_a_sheet_in_a_post_is_no_profile(body):
    assert bodies(page(*duel(body, body))) == [body, body]


def test_a_forums_own_field_is_told_by_its_place_in_every_post():
    written = [roll(7), roll(4), roll(5)]
    fields = "Воин\nСообщений: 12\nПлемя: Речное\nВозраст: 20 лун"
    assert bodies(page(*duel(*written, fields=fields))) == written


def test_a_last_cell_of_zero_stays_on_a_page_with_no_ratings():
    written = ["Ива\nЛис\n10\n0", roll(7), roll(4)]
    assert bodies(page(*duel(*written, end=""))) == written


def test_ratings_without_a_sign():
    posts = [post(1, "Ива", COLUMN, end="1"), post(2, "Лис", roll(7), end="2")]
    assert bodies(page(*posts, post(3, "Ива", roll(4)))) == [COLUMN, roll(7), roll(4)]


def test_an_unknown_button_does_not_leave_the_rating_in_the_post():
    topic = read(page(*duel(COLUMN, roll(7), end="0\nВ закладки")))
    assert [len(post.lines) for post in topic.posts if post.author] == [6, 2]


def test_buttons_above_the_text():
    written = [roll(7), roll(4)]
    assert bodies(page(*duel(*written, fields=f"{FIELDS}\nЦитировать", end="0"))) == written


def test_a_post_may_speak_like_the_page():
    written = ["Привет, гость!\nТема закрыта\nПобедила Ива", roll(4)]
    assert bodies(page(*duel(*written))) == written


def test_an_edit_mark_shows_where_the_signature_starts():
    mark, signature = "Отредактировано Ива (01.05.24 15:14)", "Ива: 10+3=13"
    text = page(*duel(f"{roll(7)}\n{mark}\n{signature}", roll(4), f"{roll(5)}\n{signature}"))
    assert bodies(text) == [roll(7), roll(4), roll(5)]
    assert [p.edited and text[slice(*p.edited)] for p in read(text).posts] == [mark, None, None]


@pytest.mark.parametrize("signature", ["Мой рекорд: 10+3=13\n* * *", "Лучший крит 10+9+3=22"])
def test_the_same_tail_under_an_authors_posts_is_a_signature(signature):
    written = [f"{roll(7)}\n{signature}", roll(4), f"{roll(5)}\n{signature}"]
    assert bodies(page(*duel(*written))) == [roll(7), roll(4), roll(5)]


def test_a_labelled_signature():
    assert bodies(page(*duel(f"{roll(7)}\nПодпись автора\n{roll(9)}"))) == [roll(7)]


@pytest.mark.parametrize(
    "tail", [roll(7), "выпало 7+3=10", "10", "Раунд мой", "Лис ранен", "лечу рану"]
)
def test_the_same_roll_or_claim_twice_is_no_signature(tail):
    written = [f"Бью\n{tail}", roll(4), f"Снова\n{tail}"]
    assert bodies(page(*duel(*written))) == written


def test_a_mask_changes_the_author():
    assert read(page(*duel(f"[nick]Рысь[/nick]\n{roll(7)}"))).posts[0].author == "Рысь"


def test_pages_are_joined_in_order_and_the_repeated_first_post_is_dropped():
    one, two, three, four = duel(COLUMN, roll(7), roll(4), roll(5))
    pages = [page(one, two, total=4), page(one, three, four, first=3, total=4)]
    for text in ("".join(pages), "".join(reversed(pages))):
        assert bodies(text) == [COLUMN, roll(7), roll(4), roll(5)]
        assert read(text).missing == ()


def test_missing_posts_before_between_and_after():
    text = page(post(3, "Ива", roll(7)), first=3, total=9)
    text += page(post(6, "Лис", roll(4)), first=6, total=9)
    assert [gap[:2] for gap in read(text).missing] == [(1, 2), (4, 5), (7, 9)]


def test_a_selection_that_starts_at_the_first_author():
    topic = read("\n".join([post(1, "Ива", roll(7), header=""), post(2, "Лис", roll(4))]))
    assert ([post.author for post in topic.posts], topic.missing) == (["Ива", "Лис"], ())


def test_different_topics_stay_apart():
    rematch = page(post(1, "Лис", roll(2)))
    topics = read_topics(page(*duel(roll(7))) + page(*duel(roll(4)), title="У реки") + rematch)
    assert [topic.title.text for topic in topics] == ["Бой Ива vs Лис", "У реки", "Бой Ива vs Лис"]


def test_topics_copied_from_their_titles_on():
    text = "\n".join(
        f"{title}\nСообщений 1 страница 1 из 1\n{post(1, 'Ива', COLUMN, end='0')}"
        for title in ("У реки", "В чаще")
    )
    assert [(t.title.text, len(t.posts), len(t.posts[0].lines)) for t in read_topics(text)] == [
        ("У реки", 1, 6),
        ("В чаще", 1, 6),
    ]


def test_text_added_around_the_posts_is_kept():
    text = "\n".join(["Ива против Лиса", *duel(roll(7), roll(4)), "Победила Ива"])
    assert bodies(text) == ["Ива против Лиса", roll(7), roll(4), "Победила Ива"]
    assert COLUMN in bodies(page(*duel(roll(7))) + COLUMN)[-1]


def test_a_fight_typed_above_a_page_is_a_topic_of_its_own():
    typed, copied = read_topics("Клык против Ежа\n9 8\n7 6\n" + page(*duel(roll(7))))
    assert (typed.title, typed.posts[0].lines[0].text) == (None, "Клык против Ежа")
    assert [post.author for post in copied.posts] == ["Ива"]


def test_today_and_yesterday_invent_no_gap():
    times = ["2024-05-01 00:00:01", "Вчера 23:00:02", "Сегодня 23:59:03"]
    posts = [post(n, "Ива", roll(n), header=f"Поделиться{n}{t}") for n, t in enumerate(times, 1)]
    first, second, third = (post.time for post in read(page(*posts)).posts)
    assert first < second < third < first + timedelta(days=3)
    assert (second.second, third.second) == (2, 3)


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
@pytest.mark.parametrize("end", ["0\nЦитировать", "+2", ""])
@pytest.mark.parametrize("line_end", ["\r\n", " ", ""])
def test_any_letter_case_and_lost_line_ends(line_end, end, case):
    written = [roll(7), roll(4), roll(6)]
    text = case(page(*duel(*written, end=end)).replace("\n", line_end))
    assert bodies(text) == [case(body) for body in written]
    assert [post.author for post in read(text).posts] == [case(a) for a in ("Ива", "Лис", "Ива")]
    assert read(text).missing == ()


def test_indents_and_runs_of_spaces():
    text = page(*duel(COLUMN, roll(4))).replace(" ", "  ").replace("\n", "\n\t")
    assert bodies(text) == [COLUMN, roll(4)]


def test_lost_line_ends_over_two_pages_with_signatures():
    one, two, three = duel(*(f"{roll(n)}\nАнкета, 3 эпизода" for n in (7, 4, 5)), end="0")
    text = (page(one, two, total=3) + page(one, three, first=3, total=3)).replace("\n", "")
    assert bodies(text)[::2] == [roll(7), roll(5)]


def test_lost_line_ends_leave_a_total_of_ten_whole():
    written = [roll(7), roll(7)]
    assert bodies(page(*duel(*written, end="Цитировать")).replace("\n", "")) == written


def test_lost_line_ends_where_there_are_no_profiles():
    text = page(*duel("Она прыгнула. Удар 7+3=10", "Он ждал 4+3=7", fields="")).replace("\n", " ")
    assert [post.author for post in read(text).posts] == ["Ива", "Лис"]
    assert bodies(text) == ["Она прыгнула. Удар 7+3=10", "Он ждал 4+3=7"]


def test_lost_line_ends_where_headers_have_no_word():
    text = page(*duel(roll(7), roll(4), header="{n}2024-05-01 12:00:07")).replace("\n", "")
    assert (bodies(text), read(text).missing) == ([roll(7), roll(4)], ())


@pytest.mark.parametrize("added", ["Раунд за Когтем", "Победа Когтя", "Тень: 5+3=9"])
@pytest.mark.parametrize(
    "ending",
    [
        "0\nСтраница: 1",
        "0\nБыстрый ответ\nНаши партнёры",
        "Отредактировано Коготь (12.07.24 15:14)\nЛес помнит всё",
    ],
)
def test_text_typed_below_a_copy_that_stops_short_is_read(ending, added):
    posts = [("Тень", "7+3=10\n0"), ("Коготь", "4+3=7\n0"), ("Коготь", f"Ещё!\n{ending}")]
    copied = "".join(
        f"Поделиться{n}12.07.24 15:1{n}\n{author}\nВоитель\nСообщений: 12\n{text}\n"
        for n, (author, text) in enumerate(posts, 1)
    )
    (topic,) = read_topics(copied + added)
    texts = [line.text for post in topic.posts for line in post.lines]
    assert texts == ["7+3=10", "4+3=7", "Ещё!", added]
