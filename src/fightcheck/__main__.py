"""`python -m fightcheck`."""

from fightcheck.cli import main

if __name__ == "__main__":
    main()
