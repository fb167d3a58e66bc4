"""`check --trace`: how each line of a paste was read."""

from fightcheck.api import Examined
from fightcheck.log import trace
from fightcheck.messages import Lang, Message, say
from fightcheck.report.safe import one_line
from fightcheck.span import LineIndex

_WIDTH = 100


def traced(examined: Examined, lang: Lang) -> str:
    text = examined.paste.text
    index, rows = LineIndex(text), []
    for line in trace(examined.paste.topics, examined.log):
        if line.text.strip():
            number, kind = index.number(line.span.start), Message(f"trace.{line.kind}")
            rows.append(say("trace.line", lang, number=number, kind=kind, text=_cut(line.text)))
        for span, role, rule, is_sure in line.marks:
            key = "ignored" if role == "ignored" else "read" if is_sure else "guessed"
            words, how = _cut(text[span.start : span.end]), Message(f"trace.{rule}")
            rows.append("    " + say(f"trace.{key}", lang, words=words, how=how, rule=rule))
    return "".join(f"{row}\n" for row in rows)


def _cut(text: str) -> str:
    return one_line(text if len(text) <= _WIDTH else f"{text[: _WIDTH - 1]}…")
