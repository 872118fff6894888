"""The key that a server signs with."""

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from events.log import Store
from events.log.store import SharedStore
from events.signing import SigningKey, UnusableKey, fingerprint
from server.settings import signing_key_path


def key_for(store: Store) -> SigningKey:
    """Nodes get theirs from the log that they share, to which the first of them gave its own or a new one."""
    path = signing_key_path()
    if not isinstance(store, SharedStore):
        return SigningKey.load_or_create(path)
    own = SigningKey.load_or_create(path) if path.exists() else None
    private = serialization.load_pem_private_key(
        store.offer_signing_key(_new_pem() if own is None else path.read_bytes()), password=None
    )
    assert isinstance(private, Ed25519PrivateKey)
    shared = SigningKey(private)
    if own is not None and own.public != shared.public:
        raise UnusableKey(
            f"The nodes of {store.name} sign with the key {fingerprint(shared.public)}, but {path} is the key"
            f" {fingerprint(own.public)}. To use theirs, move that file away or set REBOUND_HOME to another folder."
        )
    return shared


def _new_pem() -> bytes:
    return Ed25519PrivateKey.generate().private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
