"""`fightcheck serve`: the moderator's page, from a server on this computer."""

import click

from fightcheck.cli import options, output
from fightcheck.cli.base import Command
from fightcheck.messages import Lang, say


@click.command("serve", cls=Command, help="web.serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8420, metavar="N", help="web.port_option"
)
@click.option("--host", default="127.0.0.1", metavar="ADDRESS", help="web.host_option")
@click.option("--no-browser", is_flag=True, help="web.no_browser_option")
@options.lang_option
def command(port: int, host: str, no_browser: bool, lang: Lang) -> None:
    import webbrowser
    from contextlib import suppress
    from threading import Thread

    from fightcheck.web import server

    app = server.create_app(host)
    with server.listen(host, port) as listener, suppress(KeyboardInterrupt):
        address = server.address(listener)
        output.write(say("web.serving", lang, address=address) + "\n")
        if not no_browser:  # Opening some browsers returns only when they are closed.
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        server.serve(app, listener)
