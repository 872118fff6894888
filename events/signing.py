"""Ed25519 keys, and the server's signatures on a point in a game's history."""

import hashlib
import hmac
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Final, Literal

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

# A `record` says that the game ended at this batch, and a `receipt` only that it got this far.
# An `event` says that a tournament ended at this entry.
Purpose = Literal["record", "receipt", "event"]

_MOST_PEM_BYTES: Final = 10_000


class UnusableKey(Exception):
    """The key file cannot be made, read or understood."""


class SigningKey:
    """`public` is the public key. It and every signature are hexadecimal text."""

    def __init__(self, private: Ed25519PrivateKey) -> None:
        self._private = private
        self.public = private.public_key().public_bytes_raw().hex()

    @classmethod
    def generate(cls) -> "SigningKey":
        return cls(Ed25519PrivateKey.generate())

    @classmethod
    def from_pem(cls, pem: bytes, source: object) -> "SigningKey":
        try:
            private = serialization.load_pem_private_key(pem, password=None)
        except (ValueError, TypeError, UnsupportedAlgorithm):
            private = None
        if not isinstance(private, Ed25519PrivateKey):
            raise UnusableKey(f"{source} is not an unencrypted Ed25519 key. Restore it from a backup.")
        return cls(private)

    @classmethod
    def load(cls, path: Path) -> "SigningKey | None":
        """None if there is no such file."""
        try:
            with path.open("rb") as file:
                return cls.from_pem(file.read(_MOST_PEM_BYTES), path)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _unusable(path, error) from error

    @classmethod
    def load_or_create(cls, path: Path) -> "SigningKey":
        return cls.load(path) or cls.generate().save(path)

    def save(self, path: Path) -> "SigningKey":
        """It replaces no file, and gives the key that is there afterwards."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # A temporary file is its owner's alone, and a link appears whole or not at all: of two racers, one wins.
            with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".key-") as draft:
                draft.write(as_pem(self._private))
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, path)
            sync_folder(path.parent)
        except OSError as error:
            raise _unusable(path, error) from error
        if (saved := self.load(path)) is None:
            raise UnusableKey(f"The signing key {path} is a link to a file that does not exist.")
        return saved

    def derive(self, purpose: bytes) -> Ed25519PrivateKey:
        """Another key, which every holder of this one can make, and which tells nothing of it."""
        return Ed25519PrivateKey.from_private_bytes(hmac.digest(self._private.private_bytes_raw(), purpose, "sha256"))

    def sign(self, purpose: Purpose, game: str, seq: int, hash: bytes) -> str:
        return self.sign_message(_message(purpose, game, seq, hash))

    def sign_message(self, message: bytes) -> str:
        return self._private.sign(message).hex()

    def private_bytes(self) -> bytes:
        return self._private.private_bytes_raw()


def is_signed(public: str, signature: str, purpose: Purpose, game: str, seq: int, hash: bytes) -> bool:
    return fits(public, signature, _message(purpose, game, seq, hash))


def fits(public: str, signature: str, message: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(public)).verify(bytes.fromhex(signature), message)
    except (InvalidSignature, ValueError):
        return False
    return True


def fingerprint(public: str) -> str:
    """Short enough to publish and compare by eye, and at 128 bits too long to imitate."""
    return hashlib.sha256(bytes.fromhex(public)).hexdigest()[:32]


def _message(purpose: Purpose, game: str, seq: int, hash: bytes) -> bytes:
    return b"\0".join((b"rebound/signature/1", purpose.encode(), game.encode(), seq.to_bytes(8) + hash))


def as_pem(private: Ed25519PrivateKey) -> bytes:
    return private.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def sync_folder(folder: Path) -> None:
    """Makes a new name durable. Windows cannot open a folder, and some file systems cannot sync one."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _unusable(path: Path, error: OSError) -> UnusableKey:
    return UnusableKey(f"The signing key {path} cannot be used: {error.strerror}.")
