"""The yardstick: a Lark LALR pass that only splits each line into words, numbers and marks."""

import sys
from pathlib import Path

from lark import Lark

GRAMMAR = r"""
start: (WORD | NUMBER | MARK)*
WORD: /[^\W\d]+/
NUMBER: /\d+/
MARK: /[^\w\s]/
%ignore /\s+/
"""

if __name__ == "__main__":
    parser = Lark(GRAMMAR, parser="lalr")
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        parser.parse(line)
