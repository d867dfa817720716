"""Dispatches as release 1 made them, whole, to hold the patched ones against."""

import base64
import shutil
from random import Random

from campaigner.core.data import canonical
from campaigner.core.preview import open_forms
from campaigner.core.summary import summary
from campaigner.core.visibility import seen_by, view, without_secrets
from campaigner.record import news
from campaigner.record.campaign import Record
from campaigner.record.dispatches import dispatch_path
from campaigner.record.store import BASE, NEWS, pretty, whole_path
from campaigner.trust.sealing import armour_in, seal_json
from campaigner.trust.secret import Secret


def key_file(campaign, faction, at, name="key", replace=False):
    """Sends a new key, and returns the file with its secret half."""
    key = Secret.generate()
    file = campaign.root.parent / f"{faction}-{name}.txt"
    file.write_text(f"{key.identity}\n")
    campaign.send(f"{faction}/{name}", f"order: key\nkey: {key.recipient}\nreplace: {replace}", at)
    return file


def payload(armour):
    """Without the header, to which age gives a random length."""
    return base64.b64decode(b"".join(armour_in(armour).splitlines()[1:-1])).partition(b"\n--- ")[2]


def prose(words, seed=0):
    """Words that hardly compress."""
    rng = Random(seed)
    return " ".join("".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=5)) for _ in range(words))


def whole_dispatch(record, keyring, faction):
    position = record.whole(keyring)
    game = seen_by(record.ruleset, without_secrets(record.ruleset, position, faction), faction)
    told = []
    for step in record.steps(max(position.step + 1 - news.STEPS_OF_NEWS, 0)):
        if hidden := record.store.hidden(step, keyring):
            events = [event for event in hidden.events if event.audience and faction in event.audience]
            ledger = [entry for entry in hidden.ledger if faction in entry.holders]
            if events or ledger:
                told.append({"step": step.number, "time": step.time, "events": events, "ledger": ledger})
    seen = view(game)
    return {
        "format": 1,
        "faction": faction,
        "summary": summary(position, seen),
        "view": seen,
        "choices": open_forms(game, faction),
        "news": told,
    }


def reseal_whole(root, keyring=None, factions=None):
    """Puts the dispatches and the sealed position into release 1's format."""
    record = Record(root)
    keyring = keyring or record.keyring()
    for faction in factions or record.position.keys:
        document = pretty(whole_dispatch(record, keyring, faction))
        record.store.replace(dispatch_path(faction), seal_json(document, record.position.keys[faction]))
    sealed = seal_json(canonical(record.stored_whole(keyring)), [record.position.lock.recipient])
    record.store.replace(whole_path(record.head.step), sealed)
    record.store.replace(BASE, None)
    shutil.rmtree(root / NEWS, ignore_errors=True)
