"""The moderator's page, and its two ways to run: `server` on a computer, `site` on a static host.

Both send the page's requests to `calls.answer`. Pyodide imports this package too, so nothing here
may import the server.
"""
