"""Takes the page out of an MHTML file, which is how a phone's browser saves one."""

from email.parser import BytesHeaderParser


def page_of(archive: bytes) -> bytes:
    """The first part, as the rest are the page's styles, pictures and frames.

    An archive with no parts is returned as it is.
    """
    parser = BytesHeaderParser()
    boundary = parser.parsebytes(archive.partition(b"\n--")[0]).get_boundary()
    parts = archive.split(f"\n--{boundary}".encode(errors="replace"), 2) if boundary else []
    if len(parts) < 2:
        return archive
    page = parser.parsebytes(parts[1].strip()).get_payload(decode=True)
    return page if isinstance(page, bytes) else archive
