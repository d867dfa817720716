"""The umpire's secret, and what is derived from it: the hash chain, secret rolls and salts."""

import hashlib
import hmac
import os
import secrets
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from bech32 import bech32_decode, bech32_encode, convertbits

from campaigner.core.position import Commitment
from campaigner.core.problems import BadInput
from campaigner.decoding import decoded

VARIABLE = "CAMPAIGNER_SECRET"
FILE = ".campaigner-secret"
LINKS = 20_000
_PREFIX = "age-secret-key-"


def _age_identity(key: bytes) -> str:
    return bech32_encode(_PREFIX, convertbits(key, 8, 5) or []).upper()


class Secret:
    """An age identity, so that `age` opens whatever the engine sealed. Other text is made into one."""

    def __init__(self, text: str) -> None:
        if bech32_decode(text)[0] == _PREFIX:
            self.identity = text.upper()
        else:
            self.identity = _age_identity(
                hashlib.scrypt(text.encode(), salt=b"campaigner", n=2**14, r=8, p=1, dklen=32)
            )

    @classmethod
    def generate(cls) -> "Secret":
        return cls(_age_identity(secrets.token_bytes(32)))

    @classmethod
    def known_to_all(cls) -> "Secret":
        """Stands in where a campaign has no secret, so that its bots play and nothing waits for one."""
        return cls(_age_identity(bytes(32)))

    def key(self, purpose: str) -> bytes:
        return hmac.digest(self.identity.encode(), purpose.encode(), hashlib.sha256)

    @cached_property
    def age_key(self) -> Any:
        import pyrage

        return pyrage.x25519.Identity.from_str(self.identity)

    @cached_property
    def recipient(self) -> str:
        return str(self.age_key.to_public())

    @cached_property
    def chain(self) -> list[bytes]:
        """Each link is the hash of the next, so a link proves those before it and betrays none after."""
        links = [self.key("chain")]
        for _ in range(LINKS):
            links.append(hashlib.sha256(links[-1]).digest())
        return links[::-1]

    @property
    def lock(self) -> Commitment:
        return Commitment(self.recipient, self.chain[0].hex())


def read_secrets(text: str) -> list[Secret]:
    """One a line, newest first, with `#` comments: the layout of an age key file."""
    lines = (line.replace("\ufeff", "").strip() for line in text.splitlines())
    return [Secret(line) for line in lines if line and not line.startswith("#")]


class Keyring:
    """The secrets at hand. There is more than one only after a `rekey`."""

    def __init__(self, held: Iterable[Secret] = (), source: str = "") -> None:
        self.secrets = list(held)
        self.source = source

    @classmethod
    def of(cls, root: Path) -> "Keyring":
        text = os.environ.get(VARIABLE, "").strip()
        if text:
            return cls(read_secrets(text), VARIABLE)
        if (root / FILE).is_file():
            text, _ = decoded((root / FILE).read_bytes(), FILE)
            return cls(read_secrets(text), FILE)
        return cls()

    def find(self, recipient: str) -> Secret | None:
        return next((secret for secret in self.secrets if secret.recipient == recipient), None)

    def need(self, recipient: str) -> Secret:
        secret = self.find(recipient)
        if secret:
            return secret
        trouble = (
            f"the secret in {self.source} is not this campaign's"
            if self.secrets
            else "the umpire's secret is missing"
        )
        raise BadInput(
            f"{trouble}; put the right one in {VARIABLE}, or in the file {FILE}. Nothing was changed."
        )

    def add_new(self, root: Path) -> Secret:
        self.secrets.insert(0, Secret.generate())
        self.save(root)
        return self.secrets[0]

    def save(self, root: Path) -> None:
        heading = "# The umpire's secret. Back it up, and never commit or share it.\n"
        draft = root / f"{FILE}.new"
        with open(
            draft, "w", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)
        ) as file:
            file.write(heading + "".join(f"{secret.identity}\n" for secret in self.secrets))
        draft.replace(root / FILE)
