"""An example's steps as a moderator reads them, with words where a feature file has ids."""

import re
from collections.abc import Iterable

from fightcheck.messages import LANGS, Lang, catalogue, say
from fightcheck.rules import System


def _cell(column: str) -> re.Pattern[str]:
    """A feature file may be in another language than the page."""
    headings = "|".join(say(f"bdd.column_{column}", lang) for lang in LANGS)
    return re.compile(rf"\b({headings}): ([a-z][\w-]*)(?=;|$)")


_CODE, _RULE = _cell("code"), _cell("rule")


def in_words(lines: Iterable[str], system: System, lang: Lang) -> list[str]:
    """An id that is not known here, as that of another system's rule, stays as it is."""
    codes = catalogue("codes")
    cited = {name: rule.text for name, rule in system.rules.items()}
    cited |= {name: ruling.question for name, ruling in system.rulings.items()}

    def meaning(cell: re.Match[str]) -> str:
        return codes[cell[2]].say(lang).rstrip(".") if cell[2] in codes else cell[0]

    def citation(cell: re.Match[str]) -> str:
        if cell[2] not in cited:
            return cell[0]
        return f"{cell[1]}: «{cited[cell[2]].say(lang).rstrip('.')}»"

    return [_RULE.sub(citation, _CODE.sub(meaning, line)) for line in lines]
