import pytest

from fightcheck.span import LineIndex


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("lines", [[""], ["Ива"], ["", "Ива", "", "Лис 7"], ["Ива", "", ""]])
def test_a_line_is_found_by_its_number_without_its_end(lines, ending):
    text = ending.join(lines)
    index = LineIndex(text)
    spans = [index.line(number) for number in range(1, len(lines) + 1)]
    assert [text[start:end] for start, end in spans] == lines
    assert [index.number(span.start) for span in spans] == list(range(1, len(lines) + 1))
