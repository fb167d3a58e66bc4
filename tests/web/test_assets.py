import json
import re

import pytest

from fightcheck import check
from fightcheck.web.assets import page_files, samples

FILES = {name: content.decode() for name, content in page_files().items()}
SETUP = json.loads(FILES.pop("setup.json"))


@pytest.mark.parametrize("lang", ["ru", "en"])
def test_every_word_that_the_page_asks_for_is_in_the_catalogue(lang):
    asked = set(re.findall(r'(?:say\(|data-say=)"([^"]+)"', "".join(FILES.values())))
    asked |= {f"sample_{name}" for name in SETUP["samples"]}
    asked |= {f"scheme_{name}" for name in SETUP["schemes"]}
    assert len(asked) > 50
    assert asked - set(SETUP["words"][lang]) == set()


def test_the_page_never_turns_text_into_markup():
    sinks = r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|eval\("
    assert [name for name, source in FILES.items() if re.search(sinks, source)] == []


def test_each_sample_shows_what_its_label_promises():
    verdicts = {name: check(text).verdict for name, text in samples().items()}
    assert verdicts == {
        "1-agrees": "agrees",
        "2-errors": "changes-result",
        "3-question": "unsure",
        "4-page": "agrees",
    }
