"""Forum pages as a browser copies them: text in which only wording and order tell the parts."""

from fightcheck.thread.copied.reader import read_copied_pages

__all__ = ["read_copied_pages"]
