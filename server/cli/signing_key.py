"""The key that a server signs with, and `rebound new-key`. The log knows only its public half."""

import logging

import typer

from events.log import GameFilter, Store, open_store
from events.log.store import SharedStore
from events.signing import SigningKey, UnusableKey, fingerprint
from server.cli.columns import print_line
from server.cli.common import DbOption, JsonOption, fail, log_place, print_json
from server.settings import signing_key_path

logger = logging.getLogger("rebound")


def register(app: typer.Typer) -> None:
    app.command()(new_key)


def new_key(db: DbOption = None, as_json: JsonOption = False) -> None:
    """Have a log's games signed from now on with the data folder's key, which is made if there is none."""
    place, path = log_place(db), signing_key_path()
    # Opening it to serve would make a log where there is none.
    open_store(place, "read").close()
    with open_store(place, "serve") as store:
        if isinstance(store, SharedStore):
            if store.leases.any_running():
                fail(f"Nodes are running on {store.name}. Stop them all first.")
            if key_in_the_database(store) is not None:
                fail(f"The key of {store.name} is still in the database. Start one node, which moves it to a file.")
        old, key = store.public_key(), SigningKey.load_or_create(path)
        if key.public == old:
            fail(f"{path} is the log's key already. To get another, move that file away first.")
        store.adopt_key(key.public, replace=True)
    if as_json:
        print_json({"fingerprint": fingerprint(key.public), "file": str(path)})
    else:
        print_line(f"Games are now signed with {path}. Publish its fingerprint: {fingerprint(key.public)}")


def key_for(store: Store) -> SigningKey:
    """Only a log that was never served gets a key without being asked: players have the fingerprint of any other's."""
    path = signing_key_path()
    if isinstance(store, SharedStore) and (inside := key_in_the_database(store)):
        # The database gives it up only once the file is safely on disk.
        if (own := inside.save(path)).public != inside.public:
            raise _another_key(store, inside.public, own, "Move that file away: the cluster's key will take its place.")
        store.adopt_key(inside.public, replace=True)
        store.erase_private_key()
        logger.warning(f"The signing key has moved from the database to {path}. Copy it to every node's machine.")
    # The file is read last, since a node that starts at the same moment makes it first.
    known = store.public_key()
    served = known is not None or any(game.parent is None for game in store.games(GameFilter(), unreadable=[]))
    if (key := SigningKey.load(path)) is None and served:
        which = f"the key {fingerprint(known)}" if known else "a key"
        raise UnusableKey(f"{store.name} has been served with {which}, and {path} is missing. {_way_out(store)}")
    key = key or SigningKey.load_or_create(path)
    if (known := known or store.adopt_key(key.public)) != key.public:
        raise _another_key(store, known, key, _way_out(store))
    return key


def key_in_the_database(store: Store) -> SigningKey | None:
    """Release 0.1.0 kept a cluster's key there."""
    pem = store.private_key() if isinstance(store, SharedStore) else None
    return None if pem is None else SigningKey.from_pem(pem, f"The key in {store.name}")


def _another_key(store: Store, known: str, own: SigningKey, way_out: str) -> UnusableKey:
    return UnusableKey(
        f"The games of {store.name} are signed with the key {fingerprint(known)},"
        f" but {signing_key_path()} is the key {fingerprint(own.public)}. {way_out}"
    )


def _way_out(store: Store) -> str:
    source = "another node or a backup" if isinstance(store, SharedStore) else "a backup"
    return f"Copy the right file there from {source}. To change keys instead, run `rebound new-key`."
