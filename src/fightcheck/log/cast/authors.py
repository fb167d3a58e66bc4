"""The authors of a fight's posts: who may be fighting, who is a game master and who a bot."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise

from fightcheck.log.syntax.statement import statement_of
from fightcheck.log.words.lexed import Lexed
from fightcheck.log.words.lexer import lex
from fightcheck.log.words.roster import Roster
from fightcheck.log.words.scanner import words_of
from fightcheck.log.words.spelling import mend
from fightcheck.log.words.vocabulary import Vocabulary

_LONGEST_COMMAND = 6


def is_master(author: str, vocabulary: Vocabulary) -> bool:
    return any("MASTER" in token.classes for token in lex(tuple(words_of(author)), vocabulary, ()))


def bots_of(passage: Sequence[Lexed]) -> set[str]:
    """The authors who answer commands and give none. Their rolls are those of whoever asked."""
    asking = {one.sentence.author for one in passage if _is_command(one)}
    answering = Counter(
        answer.sentence.author
        for command, answer in pairwise(passage)
        if _is_command(command) and command.sentence.post is not answer.sentence.post
    )
    return {author for author, count in answering.items() if author and count > 1} - asking


def enter_authors(passage: Sequence[Lexed], roster: Roster, others: Collection[str]) -> None:
    """Any author but the `others` who may have rolled. Those who did not are dropped later."""
    seen = set(others)
    for lexed in passage:
        post = lexed.sentence.post
        if post and post.author and post.author not in seen and _may_roll(lexed):
            seen.add(post.author)
            if roster.named(post.author) is None:
                roster.add(mend(post.author), post.span)


def _may_roll(lexed: Lexed) -> bool:
    if lexed.has("CODE", "RESULT", "EQUALS", "FACE", "JOIN") or _is_command(lexed):
        return True
    return lexed.has("NUMBER") and not statement_of(lexed, "totals").is_prose


def _is_command(lexed: Lexed) -> bool:
    """«/roll 1d10+2» asks a bot for a roll."""
    is_dice = "DIE" in lexed.types and not lexed.has("NUMBER", "EQUALS")
    return is_dice and len(lexed.tokens) <= _LONGEST_COMMAND
