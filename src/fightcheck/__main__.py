"""Starts the command, as `fightcheck` or as `python -m fightcheck`."""

from fightcheck.memory import rare_collections


@rare_collections()
def main() -> None:
    """The command is imported here, so that its imports are spared the collector too."""
    from fightcheck import cli

    cli.main()


if __name__ == "__main__":
    main()
