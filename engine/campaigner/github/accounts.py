"""Remembers whose account each login was. Logins can be changed and then claimed; numeric ids cannot."""

import msgspec

from campaigner.core.settings import Settings
from campaigner.github.client import Account
from campaigner.github.edits import seats_of
from campaigner.record.store import Store, damaged, pretty

ACCOUNTS = "state/accounts.json"


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        try:
            self._ids = msgspec.json.decode(store.read(ACCOUNTS) or b"{}", type=dict[str, int])
        except msgspec.MsgspecError:
            raise damaged(ACCOUNTS, "the file is damaged") from None

    def name(self, account: Account, settings: Settings) -> str:
        """The roster's name for an account. A newcomer to a player's old login gets one with no seat."""
        if self._ids.get(account.login.casefold(), account.id) == account.id:
            present = account.login
        else:
            present = f"{account.login} (another account of that name)"
        former = [login for login, number in self._ids.items() if number == account.id]
        return next((login for login in (present, *former) if seats_of(settings, login)), present)

    def learn(self, account: Account, settings: Settings) -> None:
        if seats_of(settings, account.login):
            self._ids.setdefault(account.login.casefold(), account.id)

    def save(self) -> None:
        if self._ids:
            self._store.replace(ACCOUNTS, pretty(self._ids))
