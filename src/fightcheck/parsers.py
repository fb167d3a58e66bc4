"""Builds the LALR parsers of grammar/."""

from io import BytesIO
from typing import Any

import lark

from fightcheck import cache
from fightcheck.resources import GRAMMAR


def build_parser(name: str, **options: Any) -> lark.Lark:
    """A parser for `grammar/<name>.lark`. Callers keep it: even loading one takes a while."""
    grammar = (GRAMMAR / f"{name}.lark").read_text(encoding="utf-8")
    if not cache.is_enabled():
        return lark.Lark(grammar, parser="lalr", **options)

    def save() -> bytes:
        saved = BytesIO()
        lark.Lark(grammar, parser="lalr", **options).save(saved)
        return saved.getvalue()

    # Lark's own `cache=True` would unpickle from the temporary folder, which all users share.
    return lark.Lark.load(BytesIO(cache.cached(f"{lark.__version__}{options}{grammar}", save)))
