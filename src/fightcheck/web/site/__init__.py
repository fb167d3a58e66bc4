"""Builds the page as a static folder, in which Pyodide runs the same Python as the server."""

from fightcheck.web.site.build import build_site

__all__ = ["build_site"]
