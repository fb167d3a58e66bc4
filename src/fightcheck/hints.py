"""«Did you mean», for every name that a user can mistype."""

from collections.abc import Iterable

from fightcheck.messages import Message

_MOST_LISTED = 30


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    from difflib import get_close_matches

    by_folded = {each.casefold(): each for each in known}
    close = get_close_matches(name[:200].casefold(), by_folded, n=1, cutoff=likeness)
    return by_folded[close[0]] if close else None


def hint(name: str, known: Iterable[object]) -> Message:
    """The nearest known name or, failing that, all of them."""
    names = [str(each) for each in known]
    if close := nearest(name, names):
        return Message("documents.did_you_mean", name=close)
    key = "documents.one_of" if names else "documents.none_defined"
    return Message(key, names=names[:_MOST_LISTED])
