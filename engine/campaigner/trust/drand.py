"""drand's quicknet: a public beacon that signs a round number every three seconds."""

import hashlib
import json
from collections.abc import Sequence
from datetime import UTC, datetime

CHAIN = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971"
PUBLIC_KEY = (
    "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d106451"
    "0d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"
)
DOMAIN = b"BLS_SIG_BLS12381G1_XMD:SHA-256_SSWU_RO_NUL_"
GENESIS = 1692803367
PERIOD = 3
RELAYS = (
    "https://api.drand.sh",
    "https://api2.drand.sh",
    "https://api3.drand.sh",
    "https://drand.cloudflare.com",
)
TIMEOUT = 10


class NoBeacon(Exception):
    """Says what each relay answered."""


def round_after(moment: datetime) -> int:
    return max((int(moment.timestamp()) - GENESIS) // PERIOD + 2, 1)


def round_time(number: int) -> datetime:
    return datetime.fromtimestamp(GENESIS + PERIOD * (number - 1), UTC)


def is_genuine(number: int, signature: str) -> bool:
    from py_arkworks_bls12381 import GT, G1Point, G2Point

    try:
        signed = G1Point.from_compressed_bytes(bytes.fromhex(signature))
    except ValueError:
        return False
    message = G1Point.hash_to_curve(hashlib.sha256(number.to_bytes(8)).digest(), DOMAIN)
    key = G2Point.from_compressed_bytes(bytes.fromhex(PUBLIC_KEY))
    return bool(GT.pairing_check([signed, message], [-G2Point(), key]))


def fetch(number: int, relays: Sequence[str]) -> str:
    """The round's signature, from the first relay that gives a genuine one. No relay is trusted."""
    from http.client import HTTPException
    from urllib.request import Request

    from campaigner.trust.web import open_url

    answers = []
    for relay in relays:
        try:
            with open_url(Request(f"{relay.rstrip('/')}/{CHAIN}/public/{number}"), TIMEOUT) as reply:
                signature = bytes.fromhex(json.loads(reply.read(4096))["signature"]).hex()
        except (OSError, HTTPException) as error:
            answers.append(f"{relay}: {error}")
        except (ValueError, KeyError, TypeError):
            answers.append(f"{relay}: the answer was not a beacon")
        else:
            if is_genuine(number, signature):
                return signature
            answers.append(f"{relay}: the signature is not drand's for this round")
    raise NoBeacon("; ".join(answers))
