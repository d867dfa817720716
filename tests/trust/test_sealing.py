import pyrage
import pytest

from campaigner.trust.sealing import Unopened, open_envelope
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
