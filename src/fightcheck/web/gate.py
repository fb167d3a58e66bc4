"""Keeps other sites out of the server, which has no login and trusts whoever reaches it.

A page of another site can send it a request, which the browser marks with that site's Origin. Or
the site can point its own name at this computer and read the answers, which shows in the Host.
"""

import socket
from collections.abc import Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit


def own_names(host: str) -> frozenset[str]:
    """What this computer may be called, besides its numeric addresses."""
    machine = socket.gethostname()
    return frozenset(name.lower() for name in ("localhost", host, machine, f"{machine}.local"))


def is_foreign(headers: Mapping[str, str], names: frozenset[str]) -> bool:
    host = headers.get("host", "").lower()
    origin = headers.get("origin", f"http://{host}").lower()
    return origin not in (f"http://{host}", f"https://{host}") or not _is_own(host, names)


def _is_own(host: str, names: frozenset[str]) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in names or bool(ip_address(name))
    except ValueError:
        return False
