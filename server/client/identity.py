"""A player's key."""

import os
import re
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events.signing import SigningKey, UnusableKey, fingerprint


class Identity:
    """An Ed25519 key. Others know its player by its `fingerprint`, and `key` is the public key."""

    def __init__(self, signer: SigningKey) -> None:
        self._signer = signer
        self.key, self.fingerprint = signer.public, fingerprint(signer.public)

    def __repr__(self) -> str:
        return f"<Identity {self.fingerprint}>"

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        """The file is made if it is absent, readable by its owner alone."""
        return cls(SigningKey.load_or_create(Path(path).expanduser()))

    @classmethod
    def recover(cls, code: str, path: str | os.PathLike[str]) -> Self:
        """Saves the key of a recovery code, or of a link that adds a device. It replaces no other key."""
        digits = re.sub(r"[\s-]", "", code.rpartition("device=")[2]).lower()
        if not re.fullmatch("[0-9a-f]{68}", digits):
            raise ValueError("A recovery code is 17 groups of four digits and letters, from 0 to 9 and a to f.")
        signer = SigningKey(Ed25519PrivateKey.from_private_bytes(bytes.fromhex(digits[:64])))
        if not fingerprint(signer.public).startswith(digits[64:]):
            raise ValueError("That recovery code has a typing mistake.")
        if signer.save(Path(path).expanduser()).public != signer.public:
            raise UnusableKey(f"{path} holds another key. Name a new file.")
        return cls(signer)

    @property
    def recovery_code(self) -> str:
        """The private key, which a browser takes too. Whoever has it is this player."""
        return "-".join(re.findall("....", self._signer.private_bytes().hex() + self.fingerprint[:4]))

    def sign(self, statement: bytes) -> str:
        return self._signer.sign_message(statement)
