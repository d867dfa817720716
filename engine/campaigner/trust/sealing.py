"""Seals with age. Ciphertext betrays length, so all is first padded, to a least size or a power of two."""

import base64
import gzip
import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from campaigner.trust.secret import Secret

BEGIN = "-----BEGIN AGE ENCRYPTED FILE-----"
END = "-----END AGE ENCRYPTED FILE-----"
HEADER = b"age-encryption.org/v1\n"
_HEADING = re.compile(rb"# campaigner game=(\S+) sender=(\S+) phase=(\S+)[ \t]*\r?\n")
_COMMENT_FLAG = 0x10
_COMMENT_AT = 10
_GZIP = 16 + zlib.MAX_WBITS
"""Has zlib read the header. The `gzip` module would go through the padding a byte at a time."""
SMALLEST = 1024
LONGEST_HEADER = 8192
"""Room for some fifty keys. Age takes quadratic time to read a header: ten seconds for 100 kB."""


class Unopened(Exception):
    """Says why, and never what was inside."""


def _size_for(length: int, least: int) -> int:
    return least if length <= least else 1 << (length - 1).bit_length()


def usable(recipient: str) -> bool:
    """False for a malformed key, or one of the few points that no secret key has."""
    import pyrage
    from bech32 import bech32_decode, convertbits

    try:
        pyrage.x25519.Recipient.from_str(recipient)
    except pyrage.RecipientError:
        return False
    point = int.from_bytes(bytes(convertbits(bech32_decode(recipient)[1] or [], 5, 8, False) or []), "little")
    prime = 2**255 - 19
    x = point % 2**255
    z = 1
    for _ in range(3):  # eight times a point of small order is infinity, and age aborts on those
        x, z = (x * x - z * z) ** 2 % prime, 4 * x * z * (x * x + 486662 * x * z + z * z) % prime
    return z != 0


def _encrypt(plain: bytes, recipients: Iterable[str]) -> bytes:
    import pyrage

    keys = [pyrage.x25519.Recipient.from_str(key) for key in recipients]
    return bytes(pyrage.encrypt(plain, keys, armored=True))


def _decrypt(sealed: bytes, secrets: Iterable[Secret]) -> bytes:
    import pyrage

    with suppress(pyrage.DecryptError, OSError):
        if _header_ends_in(sealed[:LONGEST_HEADER]):
            return bytes(pyrage.decrypt(sealed, [secret.age_key for secret in secrets]))
    raise Unopened("it is damaged, or was sealed to another key")


def _header_ends_in(start: bytes) -> bool:
    if not start.startswith(HEADER):
        armour = start.partition(BEGIN.encode())[2].partition(END.encode())[0]
        letters = re.sub(rb"[^A-Za-z0-9+/]", b"", armour)
        start = base64.b64decode(letters[: len(letters) // 4 * 4])
    return b"\n--- " in start


def _packed(document: bytes) -> bytes:
    """Gzipped, with an empty comment. Padding goes there, so that `age -d | gunzip` still reads it."""
    packed = gzip.compress(document, compresslevel=6, mtime=0)
    return (
        packed[:3] + bytes([packed[3] | _COMMENT_FLAG]) + packed[4:_COMMENT_AT] + b"\0" + packed[_COMMENT_AT:]
    )


def _padded(packed: bytes, size: int) -> bytes:
    return packed[:_COMMENT_AT] + b" " * (size - len(packed)) + packed[_COMMENT_AT:]


def seal_json(document: bytes, recipients: Iterable[str]) -> bytes:
    packed = _packed(document)
    return _encrypt(_padded(packed, _size_for(len(packed), SMALLEST)), recipients)


def padded_size(documents: Iterable[bytes], least: int = SMALLEST) -> int:
    """A size to which every one of them can be padded."""
    return _size_for(max(len(_packed(document)) for document in documents), least)


def seal_alike(
    documents: Mapping[str, bytes], keys: Mapping[str, Sequence[str]], least: int
) -> dict[str, bytes]:
    """Seals each document to the keys of the same name, all padded to one size."""
    size = padded_size(documents.values(), least)
    sealed = {name: _encrypt(_padded(_packed(documents[name]), size), keys[name]) for name in documents}
    # Age gives each header a random length. That tells nothing, but with it evened out anyone can see so.
    even = {}
    for name, file in sealed.items():
        peers = [other for peer, other in sealed.items() if len(keys[peer]) == len(keys[name])]
        even[name] = file.ljust(max(map(len, peers)), b"\n")
    return even


def open_json(sealed: bytes, secrets: Iterable[Secret]) -> bytes:
    try:
        return zlib.decompress(_decrypt(sealed, secrets), _GZIP)
    except zlib.error:
        raise Unopened("it is damaged") from None


class Envelope(Struct, frozen=True):
    """Age does not say who sealed a file, so the first line inside does. A copy then fits nobody else."""

    game: str
    sender: str
    phase: str | None
    orders: bytes

    def seal(self, recipient: str) -> bytes:
        heading = f"# campaigner game={self.game} sender={self.sender} phase={self.phase or '-'}\n"
        plain = heading.encode() + self.orders + b"\n"
        return _encrypt(plain.ljust(_size_for(len(plain), 2048)), [recipient])


def armour_in(text: str) -> bytes | None:
    """The sealed block of a file that is one, without what mail and editors put round it."""
    if BEGIN not in text:
        return None
    lines = [
        line.strip()
        for line in text.splitlines()
        if line.strip() and not line.lstrip().startswith(("```", "#"))
    ]
    return "\n".join([*lines, ""]).encode() if lines[:1] == [BEGIN] else None


def well_formed(sealed: bytes) -> bool:
    """As much as can be told without the key."""
    if not sealed.startswith(BEGIN.encode()):
        return sealed.startswith(HEADER)
    *body, last = sealed.splitlines()[1:] or [b""]
    try:
        return last == END.encode() and base64.b64decode(b"".join(body), validate=True).startswith(HEADER)
    except ValueError:
        return False


def open_envelope(sealed: bytes, secrets: Iterable[Secret]) -> Envelope:
    plain = _decrypt(sealed, secrets).removeprefix(b"\xef\xbb\xbf")
    heading = _HEADING.match(plain[:400])
    if not heading:
        raise Unopened("its first line does not say who sealed it")
    game, sender, phase = (word.decode("utf-8", "replace") for word in heading.groups())
    return Envelope(game, sender, None if phase == "-" else phase, plain[heading.end() :].rstrip(b" "))
