"""Writes a profile back in the form of its file."""

from typing import Any

import yaml

from fightcheck.profile import Profile


def profile_data(profile: Profile) -> dict[str, Any]:
    """The keys that are set, and no others."""
    fighters: dict[str, dict[str, Any]] = {name: {**each} for name, each in profile.sheets.items()}
    for name, aliases in profile.aliases.items():
        if aliases:
            fighters[name]["aliases"] = list(aliases)
    data = {
        "format": 1,
        "system": profile.system,
        "dice_codes": profile.dice_codes,
        "rulings": dict(profile.rulings),
        "fighters": fighters,
    }
    return {key: value for key, value in data.items() if value}


def profile_text(profile: Profile) -> str:
    return yaml.dump(profile_data(profile), Dumper=_Dumper, allow_unicode=True, sort_keys=False)


class _Dumper(yaml.SafeDumper):
    """Quotes any text that could be read back as something else, such as the nickname 089."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        plain = data[:1].isalpha() and data.lower() not in ("true", "false", "null")
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if plain else '"')


_Dumper.add_representer(str, _Dumper.represent_str)
