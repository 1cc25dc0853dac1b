"""A person is known by their name."""

import unicodedata


def key(name: str) -> str:
    """The same for one person, however the name's capitals and accents were typed."""
    return unicodedata.normalize("NFC", name.strip()).casefold()
