"""Walking the stored table gives what Lark's own parser gives."""

from random import Random

import lark
import pytest

from fightcheck.log.syntax.automaton import LINE_UPS, PLAY, Outline, first_states, outline
from fightcheck.resources import GRAMMAR

FAMILIES = [*PLAY, *LINE_UPS]


@pytest.fixture(scope="module")
def parser():
    grammar = (GRAMMAR / "log.lark").read_text(encoding="utf-8")
    options = {"keep_all_tokens": True, "maybe_placeholders": False}
    return lark.Lark(grammar, parser="lalr", lexer="basic", start=FAMILIES, **options)


def random_phrases(family):
    random = Random(family)
    for _ in range(200):
        [state], terminals = first_states((family,)), ()
        while state and len(terminals) < 12 and (following := set(state.expected) - {"$END"}):
            terminals += (random.choice(sorted(filter(str.isupper, following))),)
            state = state.after(terminals[-1])
            if state and state.rule:
                yield terminals, state.rule


def outline_of(tree):
    places = [token.start_pos for token in tree.scan_values(lambda _: True)]
    parts = tuple(outline_of(child) for child in tree.children if isinstance(child, lark.Tree))
    return Outline(tree.data, places[0], places[-1] + 1, parts)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_phrase_has_the_outline_of_larks_tree(parser, family):
    phrases = dict(random_phrases(family))
    assert phrases
    for terminals, rule in phrases.items():
        fed = parser.parse_interactive("", family)
        for at, terminal in enumerate(terminals):
            fed.feed_token(lark.Token(terminal, "", at))
        [tree] = fed.feed_eof().children
        assert (rule, outline(family, terminals)) == (tree.data, outline_of(tree))
