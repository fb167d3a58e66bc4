import pytest

from fightcheck.thread.dom import parse_html
from fightcheck.thread.tracing import placed


@pytest.mark.parametrize(
    ("markup", "covered"),
    [
        ("<img\nsrc=a>", "<img\nsrc=a>"),
        ("<br/>", "<br/>"),
        ("<div class='a'/>", "<div class='a'/>"),
        ("<b>7&nbsp;\n+3</b>", "<b>7&nbsp;\n+3"),
        ("<p>7<p>", "<p>7"),
    ],
)
def test_an_element_knows_its_place_in_the_paste(markup, covered):
    paste = f"Ива\n&amp;\n{markup}\nЛис"
    root = parse_html(placed(paste[3:], 3))
    element = next(root.descendants(stop=lambda _: True))
    assert paste[element.start : element.end] == covered
