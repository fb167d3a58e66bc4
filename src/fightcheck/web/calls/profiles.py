"""The forum profile, which Python checks before the page keeps any change to it."""

from collections.abc import Sequence

from fightcheck import dice, rules, yaml_text
from fightcheck.errors import InputError
from fightcheck.messages import Lang
from fightcheck.profile import Profile, refuse_shared_names
from fightcheck.web.request import Json


def accept(_: Lang, *, profile: Profile) -> Json:
    """A profile that fits its own spec or the built-in ones, as data and as the command's file."""
    profile.validate([*map(rules.builtin, rules.builtin_ids()), *profile.specs.values()])
    return {"profile": profile.data(), "file": yaml_text.dump(profile.data())}


def names(_: Lang, *, profile: Profile) -> Json:
    """Refuses a nickname that is another fighter's. A profile that has one must still open."""
    try:
        refuse_shared_names(profile)
    except InputError as error:  # Its place is in a file, and she is looking at a form.
        raise InputError("web.sheet_refused", problem=error.message.arguments["problem"]) from None
    return {}


def calibrate(lang: Lang, *, text: Sequence[str]) -> Json:
    """The dice-code scheme that the samples bear out, or null and what is still needed."""
    calibration = dice.calibrate(dice.read_samples("\n".join(text)))
    return {"scheme": calibration.scheme, "message": calibration.message.say(lang)}
