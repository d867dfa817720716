"""A seeded fuzzer: small damage to a sound file."""

from random import Random


def mutations(sample, seed, count):
    rng = Random(seed)
    pieces = [
        *(bytes([b]) for b in b"\n\t :-[]{},#&*!|>'\"?%@\\\0\xff"),
        b"---",
        b"1e999",
        b"9" * 30,
        b"null",
        "“".encode(),
    ]
    for _ in range(count):
        data = bytearray(sample)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 8])] = rng.choice(pieces)
        yield bytes(data)
