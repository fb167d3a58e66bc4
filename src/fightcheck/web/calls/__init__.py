"""All that the page asks of Python. The server and the Pyodide worker both come in by `answer`.

A call's keyword-only parameters are the fields of its request. docs/page.md describes each. What
a first verdict does not need, a call imports for itself.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

from fightcheck.errors import InputError
from fightcheck.memory import rare_collections
from fightcheck.messages import LANGS
from fightcheck.web.calls import examples, journal, profiles, specs, threads
from fightcheck.web.request import Json, TooLargeError, read_arguments, read_fields, read_lang

CALLS: Mapping[str, Callable[..., Json]] = {
    "check": threads.check,
    "review": threads.review,
    "decode": threads.decode,
    "odds": threads.odds,
    "fight-odds": threads.fight_odds,
    "profile": profiles.accept,
    "names": profiles.names,
    "calibrate": profiles.calibrate,
    "rules": specs.rules,
    "system": specs.describe,
    "starts": specs.starts,
    "lint": specs.lint,
    "examples": examples.listing,
    "run-examples": examples.run,
    "precedent": examples.precedent,
    "fight": journal.entry,
    "copies": journal.copies,
    "season": journal.standings,
}


class Answer(NamedTuple):
    status: int
    body: str


@rare_collections()
def answer(name: str, body: bytes | str) -> Answer:
    """Makes the call `name` with a JSON request. Bad input gets `{"error": cause}`."""
    call, lang = CALLS[name], LANGS[0]
    try:
        fields = read_fields(body)
        lang = read_lang(fields)
        status, result = 200, call(lang, **read_arguments(call, fields))
    except InputError as error:
        status = 413 if isinstance(error, TooLargeError) else 400
        result = {"error": error.say(lang)}
    text = json.dumps(result, ensure_ascii=False, separators=(",", ":"))
    return Answer(status, text.encode(errors="replace").decode())
