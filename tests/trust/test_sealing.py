import base64

import pyrage
import pytest

from campaigner.trust.sealing import BEGIN, END, HEADER, Unopened, open_envelope
from campaigner.trust.secret import Secret

UMPIRE = Secret("the umpire's secret, in a test")


def sealed_to(keys, armoured):
    recipients = [pyrage.x25519.Recipient.from_str(UMPIRE.recipient)] * keys
    plain = b"# campaigner game=war sender=milan phase=-\norder: done\n"
    return pyrage.encrypt(plain, recipients, armored=armoured)


@pytest.mark.parametrize("armoured", [True, False])
def test_a_file_opens_unless_its_header_is_too_long_to_read_quickly(armoured):
    assert open_envelope(sealed_to(50, armoured), [UMPIRE]).orders == b"order: done\n"
    with pytest.raises(Unopened, match="damaged"):
        open_envelope(sealed_to(100, armoured), [UMPIRE])


def test_armour_quoted_in_a_long_header_does_not_pass_for_its_end(monkeypatch):
    monkeypatch.setattr(pyrage, "decrypt", lambda *_: pytest.fail("age was given the header to read"))
    short = base64.b64encode(b"\n--- ends").decode()
    sealed = HEADER + f"-> {BEGIN} {short} {END}\n\n".encode() + b"-> more\n\n" * 2000
    with pytest.raises(Unopened, match="damaged"):
        open_envelope(sealed, [UMPIRE])
