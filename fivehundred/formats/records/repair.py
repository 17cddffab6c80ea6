"""Pasted text or a chosen file as plain text. The libraries load on first use."""

import re

from ...errors import RecordError

MAX_BYTES = 1_000_000
# Left to choose among all encodings, a short text's "è" is taken for Czech or Chinese.
_ENCODINGS = "utf_8 utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le cp1252 latin_1"
_PLAIN = str.maketrans("“”„″\xa0–—−", '"""" ---', "\u200b\xad\ufe0f\ufe0e")
_NOT_PLAIN = {
    "rich text": r"\A\{\\rtf",
    "a web page": r"\A\s*<(!doctype|html|div|meta)\b",
    "a saved mail": r"^content-transfer-encoding: *(base64|quoted)",
}


def as_text(data: bytes | str) -> str:
    """A file's bytes as text, without a byte-order mark. What is no text at all gives ""."""
    if isinstance(data, str):
        return data.removeprefix("\ufeff")
    from charset_normalizer import from_bytes

    return str(from_bytes(data, cp_isolation=_ENCODINGS.split()).best() or "")


def repaired(given: str | bytes, what: str = "a deal record") -> str:
    """Without the quoting, curly quotes and odd spaces that a chat or a mail program adds."""
    from ftfy import fix_text_segment, fixes

    if not isinstance(given, str | bytes):
        raise RecordError("A record is text, or the bytes of a file.")
    size = len(given.encode(errors="replace") if isinstance(given, str) else given)
    if size > MAX_BYTES:
        raise RecordError(f"That is too large to be {what}: the limit is 1 MB.")
    text = re.sub(r"\r\r\n|\r\n|\r", "\n", as_text(given))
    for form, sign in _NOT_PLAIN.items():
        if re.search(sign, text, re.IGNORECASE | re.MULTILINE):
            raise RecordError(f"That is {form}. Copy the words from it, or save it as plain text.")
    # An apostrophe in a misère's name is kept as it was typed.
    text = fix_text_segment(fixes.unescape_html(text), unescape_html=False, uncurl_quotes=False)
    return re.sub(r"(?m)^[> \t]+", "", text.translate(_PLAIN))
