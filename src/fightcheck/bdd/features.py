"""Reads feature files, and refuses one that could be run only in part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import Any, NamedTuple

from gherkin.errors import CompositeParserException, ParserException
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from fightcheck.bdd.comparison import COLUMNS, Row, rows_of
from fightcheck.bdd.phrases import Shape, nearest, recognise
from fightcheck.documents import unknown
from fightcheck.errors import InputError
from fightcheck.messages import Lang, Message
from fightcheck.resources import FEATURES
from fightcheck.thread import decode
from fightcheck.verdict import SEVERITIES

_Node = Mapping[str, Any]
_LONGEST_STEP = 2000
_QUOTED = 100
_ORDER = {"setting": 0, "thread": 1, "findings": 2, "result": 2}


class ScenarioStep(NamedTuple):
    key: str
    arguments: Mapping[str, Any]
    docstring: str | None
    rows: Sequence[Row]
    text: str
    line: int


class Case(NamedTuple):
    """A scenario, or one row of an outline, whose values then follow its name."""

    name: str
    line: int
    steps: Sequence[ScenarioStep]

    @property
    def system(self) -> str | None:
        named = [step.arguments["name"] for step in self.steps if step.key == "system"]
        return named[-1] if named else None


class Feature(NamedTuple):
    file: str
    title: str
    lang: Lang
    scenarios: Sequence[tuple[str, int]]
    """The name and line of each."""
    cases: Sequence[Case]


@cache
def shipped_features() -> Sequence[Feature]:
    paths = sorted(FEATURES.rglob("*.feature"))
    return read_features((_shipped_name(path), path.read_bytes()) for path in paths)


def read_features(files: Iterable[tuple[str, str | bytes]]) -> list[Feature]:
    """Takes each file's name and content. Raises `InputError` with the place of the first fault."""
    features = [_Reader(name, data).feature() for name, data in files]
    seen: dict[str, Message] = {}
    for feature in features:
        for name, line in feature.scenarios:
            if name in seen:
                problem = Message("bdd.repeated_name", name=name[:_QUOTED], place=seen[name])
                raise InputError("bdd.refused", file=feature.file, line=line, problem=problem)
            seen[name] = Message("bdd.place", file=feature.file, line=line)
    return features


def _shipped_name(path: Path) -> str:
    return path.relative_to(FEATURES.parent).as_posix()


class _Reader:
    def __init__(self, file: str, data: str | bytes) -> None:
        self._file = file
        try:
            text = decode(data) if isinstance(data, bytes) else data
        except InputError as error:
            raise self._refusal(1, Message("bdd.not_text")) from error
        self._lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._header = [] if _tells_its_language(self._lines) else ["# language: ru"]
        self._nodes: dict[str, _Node] = {}

    def feature(self) -> Feature:
        text = "\n".join([*self._header, *self._lines])
        document = self._parse(text)
        sections = list(_sections(document.get("feature", {})))
        scenarios = [section for section in sections if "examples" in section]
        if not scenarios:
            raise self._refusal(1, Message("bdd.no_scenarios"))
        for section in sections:
            self._admit(section)
        document["uri"] = self._file
        names = [(each["name"], self._line(each)) for each in scenarios]
        cases = [self._case(pickle) for pickle in Compiler().compile(document)]
        title, language = document["feature"]["name"], document["feature"]["language"]
        return Feature(self._file, title, "en" if language == "en" else "ru", names, cases)

    def _parse(self, text: str) -> Any:
        try:
            return Parser().parse(text)
        except (CompositeParserException, ParserException) as error:
            first = error.errors[0] if isinstance(error, CompositeParserException) else error
            line = first.location["line"] - len(self._header)
            written = "".join(self._lines[line - 1 : line]).strip()[:_QUOTED]
            problem = Message("bdd.bad_syntax" if written else "bdd.ends_early", text=written)
            raise self._refusal(line, problem) from error

    def _admit(self, section: _Node) -> None:
        """Gherkin takes a line with a mistyped keyword for a description, and so would skip it."""
        steps = section.get("steps", [])
        self._nodes.update((node["id"], node) for node in [section, *steps] if "id" in node)
        for line in map(str.strip, section.get("description", "").split("\n")):
            if len(line) <= _LONGEST_STEP and recognise(line.partition(" ")[2]):
                problem = Message("bdd.stray_text", text=line[:_QUOTED])
                raise self._refusal(self._line(section), problem)
        if steps and steps[0]["keywordType"] not in ("Context", "Action", "Outcome"):
            raise self._refusal(self._line(steps[0]), Message("bdd.first_step"))
        for table in section.get("examples", []):
            if not table["tableBody"]:
                raise self._refusal(self._line(table), Message("bdd.no_rows"))
            self._nodes.update((row["id"], row) for row in table["tableBody"])

    def _case(self, pickle: _Node) -> Case:
        steps, stages = [], []
        for written in pickle["steps"]:
            line = self._line(self._nodes[written["astNodeIds"][0]])
            step, shape = self._step(written, line)
            steps.append(step)
            stages.append(shape.stage)
        scenario, *rows = (self._nodes[each] for each in pickle["astNodeIds"])
        line = self._line(scenario)
        if stages.count("thread") != 1 or stages != sorted(stages, key=_ORDER.__getitem__):
            raise self._refusal(line, Message("bdd.bad_order"))
        if "findings" not in stages:
            raise self._refusal(line, Message("bdd.silent_on_findings"))
        values = ", ".join(cell["value"] for row in rows for cell in row["cells"])
        return Case(f"{pickle['name']} ({values})" if rows else pickle["name"], line, steps)

    def _step(self, written: _Node, line: int) -> tuple[ScenarioStep, Shape]:
        text, argument = written["text"], written.get("argument", {})
        if len(text) > _LONGEST_STEP or not (found := recognise(text)):
            text = text[:_QUOTED]
            raise self._refusal(line, Message("bdd.unknown_step", text=text, nearest=nearest(text)))
        phrase, arguments = found
        shape = phrase.shape
        table = [
            [cell["value"] for cell in row["cells"]]
            for row in argument.get("dataTable", {}).get("rows", [])
        ]
        if list(argument or ["nothing"]) != [shape.argument] or len(table) == 1:
            raise self._refusal(line, Message(f"bdd.needs_{shape.argument}"))
        if table and (problem := next(_table_problems(table, shape), None)):
            raise self._refusal(line, problem)
        docstring = dedent(argument["docString"]["content"]) if "docString" in argument else None
        rows = rows_of(table) if table else []
        return ScenarioStep(phrase.key, arguments, docstring, rows, text, line), shape

    def _line(self, node: _Node) -> int:
        return int(node["location"]["line"]) - len(self._header)

    def _refusal(self, line: int, problem: Message) -> InputError:
        return InputError("bdd.refused", file=self._file, line=line, problem=problem)


def _tells_its_language(lines: Iterable[str]) -> bool:
    """By a language line, or by starting in English, which needs none."""
    for line in map(str.strip, lines):
        if line.replace(" ", "").startswith(("#language:", "Feature:")):
            return True
        if line and not line.startswith(("#", "@")):
            break
    return False


def _sections(node: _Node) -> Iterator[_Node]:
    """The feature, and each rule, background and scenario in it."""
    yield node
    for child in node.get("children", []):
        for section in child.values():
            yield from _sections(section)


def _table_problems(table: Sequence[Sequence[str]], shape: Shape) -> Iterator[Message]:
    known = [
        title for title, column in COLUMNS.items() if column in shape.required + shape.optional
    ]
    yield from (unknown("key", title, known) for title in table[0] if title not in known)
    if len({COLUMNS[title] for title in table[0]}) < len(table[0]):
        yield Message("bdd.repeated_column")
    for row in rows_of(table):
        for column in shape.required:
            if column not in row:
                yield Message("bdd.needs_column", name=Message(f"bdd.column_{column}"))
        if "code" in row and row["code"] not in SEVERITIES:
            yield unknown("value", row["code"], SEVERITIES)
