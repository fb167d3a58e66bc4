"""Saved pages, fragments from the clipboard, other HTML, and the forum's API."""

import json
from datetime import datetime

import pytest

from fightcheck.errors import InputError
from fightcheck.thread import read_topics

ROLL = '<div class="quote-box"><blockquote><p>кубик<br><br>(8)+3=11</p></blockquote></div>'


def post(number, content, author="Ива"):
    return f"""<div id="p{number + 500}" class="post altpost" data-posted="1714564807">
      <h3><a>Поделиться</a><strong>{number}</strong><a>2024-05-01 15:00:07</a></h3>
      <ul><li class="pa-author"><span class="acchide">Автор:&nbsp;</span><a>{author}</a></li>
      <li class="pa-avatar"><img src="me.png"></li><li>Уважение: +4</li></ul>
      <div class="post-content">{content}</div><div class="post-rating">+2</div></div>"""


def page(*posts, title="У реки", total=1):
    return f"""<!DOCTYPE html><html><head><title>Чаща</title><script>a = "<p>1</p>"</script></head>
      <body><h1>Чаща</h1><p>Сезон 5</p><h1><span>{title}</span></h1>
      <h2>Сообщений 1 страница 1 из {total}</h2>{"".join(posts)}</body></html>"""


def response(*posts, **options):
    return json.dumps({"response": list(posts)}, **options)


def posts(text):
    [topic] = read_topics(text)
    return topic.posts


def lines(text):
    return [line.text for post in posts(text) for line in post.lines]


def test_a_saved_page():
    text = page(post(1, f'{ROLL}<p class="lastedit">Отредактировано Ива</p>'), total=3)
    [topic] = read_topics(text)
    [first] = topic.posts
    assert (topic.title.text, [gap[:2] for gap in topic.missing]) == ("У реки", [(2, 3)])
    assert (first.author, first.number, first.id, first.concealed) == ("Ива", 1, 501, ())
    assert first.time == datetime(2024, 5, 1, 12, 0, 7)
    assert text[slice(*first.edited)] == "Отредактировано Ива"
    assert lines(text) == ["кубик", "(8)+3=11"]


@pytest.mark.parametrize(
    "foreign",
    [
        f'<div class="quote-box"><cite>Лис написал(а):</cite><blockquote>{ROLL}</blockquote></div>',
        "<del>7+3=11</del>",
        '<div class="code-box"><pre>[dice=3872-1:10]</pre></div>',
        f'<dl class="post-sig"><dd>{ROLL}</dd></dl>',
        "<!-- 7+3=10 --><style>p { top: 1px }</style>",
    ],
)
def test_what_is_not_the_posters_own_is_dropped(foreign):
    assert lines(post(1, f"<p>9</p>{foreign}")) == ["9"]


@pytest.mark.parametrize(("title", "kept"), [("Свернутый текст", []), ("Раунд 2", ["Раунд 2"])])
def test_a_spoiler_is_read(title, kept):
    inside = f"<div>{title}</div><blockquote>{ROLL}</blockquote>"
    box = f'<div class="quote-box spoiler-box">{inside}</div>'
    assert lines(post(1, box)) == [*kept, "кубик", "(8)+3=11"]
    assert posts(post(1, box))[0].concealed == ()


def test_a_picture_is_concealed_and_a_smiley_is_not():
    text = post(1, '<img src="/smilies/1.gif"><img class="postimg" src="roll.png">')
    [picture] = posts(text)[0].concealed
    assert text[slice(*picture.span)] == '<img class="postimg" src="roll.png">'


def test_a_post_left_unclosed_does_not_swallow_the_next():
    text = post(1, "<div><div>9") + post(2, "[nick]Рысь[/nick]8", author="Лис")
    assert [(p.author, p.lines[0].text) for p in posts(text)] == [("Ива", "9"), ("Рысь", "8")]


def test_saved_pages_in_a_row():
    one, two = post(1, "9"), post(2, "8")
    topics = read_topics(page(one) + page(one, two) + page(post(7, "7"), title="В чаще"))
    assert [[post.number for post in topic.posts] for topic in topics] == [[1, 2], [7]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<p>Ива\n  <b>7</b>&#43;3&nbsp;=&nbsp;10<P>Лис &lt;8", ["Ива 7+3 = 10", "Лис <8"]),
        ("<b>Ива</b> 9\u2028Лис 8", ["Ива 9", "Лис 8"]),
        ("<div><pre>Ива\t9\nЛис\t8</pre></div>", ["Ива\t9", "Лис\t8"]),
        ("<table><tr>\n<th><p>Ива</p>\n<th>Лис<tr><td> 9 <td>8</table>", ["Ива\tЛис", "9\t8"]),
        ('<div class="post">9<blockquote>8</blockquote></div>', ["9"]),
        ("<p>9<![if x]><![?]></p><a href=", ["9", "<a href="]),
        ("<p title='a > b' hidden lang = ru>9</p>8 < 9", ["9", "8 < 9"]),
        ("<p>9<s/>8<BR/>7<SCRIPT>6 <p> 5</Script >4", ["98", "74"]),
        ("<p>9<!-- <p>8 -->7<!-- <p>6", ["97<!-- <p>6"]),
        ('<p>9</p><a href="x><p>8', ["9", '<a href="x><p>8']),
        ("<p>9<style>8<p>7", ["9"]),
    ],
)
def test_other_html(text, expected):
    assert lines(text) == expected


@pytest.mark.parametrize("unit", ["<a b='c' ", '<a b="', "<!-- x>", "</a ", "<?"])
def test_markup_that_never_ends_is_text_and_is_searched_once(unit):
    assert lines("<p>" + unit * 100_000) == [(unit * 100_000).strip()]


@pytest.mark.parametrize("ensure_ascii", [True, False])
def test_the_api_keeps_places_through_escapes_and_entities(ensure_ascii):
    message = '<p>😀 "Ива" &amp; Лис:\n<b>7+3=10</b></p>'
    fields = {"id": "12", "username": "Ива &amp; Ко", "posted": 1714564807, "message": message}
    text = response(fields, ensure_ascii=ensure_ascii)
    [first] = posts(text)
    [line] = first.lines
    assert (first.id, first.author, first.time.second) == (12, "Ива & Ко", 7)
    assert line.text == '😀 "Ива" & Лис: 7+3=10'
    assert text[slice(*line.span(line.text.index("7")))] == "7+3=10"


def test_responses_in_a_row_are_joined_unless_they_go_back_in_time():
    one, two, three, four = ({"id": n, "message": str(n)} for n in range(1, 5))
    assert lines(response(two, one) + "\n" + response(two, three)) == ["1", "2", "3"]
    assert len(read_topics(response(one, four) + response(two, three))) == 2


def test_a_response_names_its_topics():
    text = response(*({"id": n, "topic_id": n % 2, "message": "9"} for n in range(1, 5)))
    assert [[post.id for post in topic.posts] for topic in read_topics(text)] == [[1, 3], [2, 4]]


def test_damaged_json_is_refused_with_its_line():
    with pytest.raises(InputError, match="line 4"):
        read_topics('{"response": [\n{"message": "9"},\n{"message":\n"8')
