"""A system's rules in words, and a forum's own spec, which comes as text and never as a path."""

from dataclasses import asdict

from fightcheck import api
from fightcheck.messages import Lang, say
from fightcheck.profile import Profile
from fightcheck.rules import builtin, builtin_ids, parse_spec
from fightcheck.rules.loading import TEMPLATES, shipped
from fightcheck.web.assets import system_form
from fightcheck.web.request import Json


def rules(lang: Lang, *, system: str, profile: Profile | None = None) -> Json:
    from fightcheck.rules.rulebook import rulebook

    [found] = api.candidate_systems(system, profile or Profile())
    return asdict(rulebook(found, lang))


def describe(lang: Lang, *, spec: str) -> Json:
    """What `setup.json` says of each built-in system."""
    return system_form(parse_spec(spec), lang)


def starts(lang: Lang) -> Json:
    """Texts to start a spec from: each built-in system whole or by its changes, and templates."""

    def start(key: str, system: str, text: str | None = None) -> Json:
        title = say(key, lang, title=builtin(system).title)
        return {"title": title, "text": text or shipped()[system].read_text(encoding="utf-8")}

    return {
        "starts": [
            *(start("web.start_whole", each) for each in builtin_ids()),
            *(
                start("web.start_changes", each, say("web.changes_spec", lang, system=each))
                for each in builtin_ids()
            ),
            *(start("web.start_template", each) for each in TEMPLATES),
        ]
    }


def lint(lang: Lang, *, spec: str) -> Json:
    """A spec that does not load has the one flaw `invalid`."""
    from fightcheck.oracle.lint import lint_text

    flaws = [
        {"code": flaw.code, "line": flaw.line, "keys": flaw.keys, "message": flaw.message.say(lang)}
        for flaw in lint_text(spec)
    ]
    return {"flaws": flaws}
