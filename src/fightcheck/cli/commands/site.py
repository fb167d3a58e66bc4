"""`fightcheck site`: the moderator's page, as a folder for a static host."""

from pathlib import Path

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say


@click.command("site", cls=Command, help="web.site")
@click.argument("folder", default="site", metavar="[DIR]")
@click.option("--downloads", default="build/downloads", metavar="DIR", help="web.downloads_option")
@options.lang_option
def command(folder: str, downloads: str, lang: Lang) -> None:
    from fightcheck.web.site import build_site

    sizes = build_site(Path(folder), Path(downloads))
    done = say("web.site_built", lang, folder=folder, files=len(sizes), megabytes=sum(sizes) / 1e6)
    output.write(done + "\n")
