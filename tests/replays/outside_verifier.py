"""A verifier written from `docs/replay-format.md` alone. It must import nothing of Rebound's."""

import hashlib
import hmac
import itertools
import json

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey


def sha256(data):
    return hashlib.sha256(data).digest()


def mac(key, data):
    return hmac.new(key, data, hashlib.sha256).digest()


def u64(number):
    return number.to_bytes(8, "big")


def first_hash(game):
    return sha256(b"rebound/chain/1\0" + game.encode())


def commitment(secret):
    return sha256(b"rebound/commitment/1\0" + secret).hex()


def seed(secret, entropies):
    return mac(secret, b"rebound/seed/1\0" + b"".join(sha256(each.encode()) for each in entropies))


def words(seed, draw):
    for n in itertools.count():
        block = mac(seed, u64(draw) + u64(n))
        yield from (int.from_bytes(block[start : start + 4], "big") for start in range(0, 32, 4))


def shuffle(items, seed, draw):
    items, stream = list(items), words(seed, draw)
    for i in reversed(range(1, len(items))):
        word = next(stream)
        while word >= 2**32 - 2**32 % (i + 1):
            word = next(stream)
        j = word % (i + 1)
        items[i], items[j] = items[j], items[i]
    return items


def check_signature(key, signature, purpose, game, seq, hash):
    message = f"rebound/signature/1\0{purpose}\0{game}\0".encode() + u64(seq) + bytes.fromhex(hash)
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), message)


def check_chain(content, secret):
    """Gives the events."""
    first, *lines = (line.strip() for line in content.split(b"\n") if line.strip())
    header, events = json.loads(first), []
    previous = first_hash(header["game"])
    for seq, line in enumerate(lines, 1):
        batch, salt = json.loads(line), mac(secret, b"rebound/salt/1\0" + u64(seq))
        previous = sha256(previous + salt + b"{" + line[149:])
        assert (batch["seq"], batch["salt"], batch["hash"]) == (seq, salt.hex(), previous.hex()), f"batch {seq}"
        events += batch["events"]
    ended = any(event["type"] == "game_ended" for event in batch["events"])
    assert (header["seq"], header["hash"], header["finished"]) == (len(lines), previous.hex(), ended), "header"
    return events


def check_shuffles(events, secret):
    """Gives the number of draws."""
    assert events[0]["commitment"] == commitment(secret), "commitment"
    entropies = {event["seat"]: event["entropy"] for event in events if event["type"] == "player_joined"}
    game_seed = seed(secret, [entropies[seat] for seat in sorted(entropies)])
    libraries, draws = {}, 0
    for event in events:
        kind = event["type"]
        assert kind != "state_set", "this verifier takes no set position"
        if kind == "random_drawn":
            assert (event["draw"], event["result"]) == (draws, shuffle(event["among"], game_seed, draws)), "pick"
            draws += 1
        elif kind == "library_shuffled":
            order = libraries[event["seat"]] = shuffle(libraries[event["seat"]], game_seed, draws)
            assert (event["draw"], event.get("order", [])) == (draws, order), "shuffle"
            draws += 1
        else:
            follow_libraries(libraries, event)
    return draws


def follow_libraries(libraries, event):
    kind = event["type"]
    if kind == "deck_registered":
        libraries[event["seat"]] = list(range(event["first_id"], event["first_id"] + event["size"]))
    elif kind == "library_arranged":
        top, bottom = event.get("top", []), event.get("bottom", [])
        rest = [card for card in libraries[event["seat"]] if card not in top + bottom]
        libraries[event["seat"]] = bottom[::-1] + rest + top[::-1]
    elif kind in ("zone_changed", "object_removed"):
        library = libraries[event["owner"]]
        if "library" in (event.get("origin"), event.get("zone")):
            library.remove(event["object"])
        if event.get("destination") == "library":
            library.insert(0 if event.get("bottom") else len(library), event["new_object"])


def statement(*words):
    return b"rebound/player/1\0" + b"".join(u64(len(text)) + text for text in (str(each).encode() for each in words))


def fits(key, signature, *words):
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(key)).verify(bytes.fromhex(signature), statement(*words))
    except InvalidSignature:
        return False
    return True


def words_of(event):
    """None for an event that is no input."""
    match event:
        case {"type": "decision_answered", "cancelled": True}:
            return ["cancel", event["id"]]
        case {"type": "decision_answered"}:
            return ["review" if event.get("review") else "answer", event["id"], *event.get("choice", [])]
        case {"type": "passing_changed"}:
            return ["passing"]
        case {"type": "player_conceded"} if event.get("reason", "conceded") == "conceded":
            return ["concede"]
        case {"type": "draw_offered"}:
            return ["offer_draw"]
        case {"type": "shortcut_proposed"}:
            return ["repeat", event["times"], event.get("since", 0)]
        case {"type": "shortcut_shortened"}:
            return ["shorten", event["after"]]
        case {"type": "change_proposed", "change": change}:
            fields = (
                f"{name}={','.join(map(str, value)) if isinstance(value, list) else 'true' if value is True else value}"
                for name, value in sorted(change.items())
                if name not in ("kind", "hidden", "owner")
            )
            return ["propose", "|".join([change["kind"], *fields]), event.get("text", "")]
        case {"type": "change_proposed"}:
            return ["take_back", event["seq"], event.get("text", "")]
        case {"type": "proposal_answered"}:
            return ["agree" if event["agrees"] else "refuse", event["id"]]
        case {"type": "objected"}:
            return ["object"]


def card_words(card):
    role = ["role", card["role"]] if card.get("role") else []
    return [card["count"], card["name"], *role, *["by_hand"] * card.get("by_hand", False)]


def check_answers(content):
    """Gives how many inputs each key signed, and the batches whose input is not proven."""
    header, *batches = (json.loads(line) for line in content.split(b"\n") if line.strip())
    game, opened = header["game"], batches[0]["events"][0]
    seats, conceded, used, signers, unproven, in_shortcut = {}, set(), set(), {}, [], False
    for batch in batches:
        entries = batch.get("signed", [])
        entry, words, whole = next((each for each in entries if "key" not in each), None), [], False
        asked = False
        for event in batch["events"]:
            kind, seat = event["type"], event.get("seat")
            asked |= kind == "decision_opened"
            if kind in ("player_joined", "player_stood_up"):
                seats.pop(seat, None)
                seats |= {each["seat"]: event | each for each in entries if "key" in each and each["seat"] == seat}
            elif kind in ("shortcut_taken", "shortcut_ended", "state_set"):
                in_shortcut = kind == "shortcut_taken"
            elif seat not in seats:
                continue
            elif kind == "deck_registered" and (seats[seat].get("signature") or seats[seat]["entropy"]):
                held, parts = (
                    seats[seat],
                    [(part, each) for part in ("deck", "sideboard") for each in event.get(part, [])],
                )
                cards = [word for part, each in parts for word in (part, *card_words(each))]
                sitting = ("sit", game, opened["commitment"], held["name"], held["entropy"], *cards)
                assert fits(held["key"], held.get("signature", ""), *sitting), "sitting"
                signers.setdefault(held["key"], 0)
            elif own := words_of(event):
                if own[0] == "answer" and in_shortcut and asked:
                    continue
                if entry and entry["seat"] == seat and not whole:
                    words, whole = words + own, kind not in ("passing_changed", "shortcut_shortened")
                else:
                    assert kind == "player_conceded" and seat in conceded, "unsigned"
                conceded |= {seat} if kind == "player_conceded" else set()
        if entry:
            assert words, "a signature on nothing"
            key, shown = seats[entry["seat"]]["key"], entry.get("seq", 0)
            said = ("play", game, entry["seat"], shown, batches[shown - 1]["hash"], entry.get("nonce", 0), *words)
            good = 0 < shown < batch["seq"] and fits(key, entry.get("signature", ""), *said)
            assert good or entry.get("unchecked") or "signature" not in entry, "signature"
            signers[key] = signers.get(key, 0) + good
            unproven += [batch["seq"]] * (not good or said in used or shown < seats[entry["seat"]].get("shown", 0))
            if good:
                used.add(said)
                seats[entry["seat"]]["shown"] = max(shown, seats[entry["seat"]].get("shown", 0))
    return signers, unproven


def check_finished_game(content):
    header = json.loads(content.split(b"\n")[0])
    secret = bytes.fromhex(header["secret"])
    check_signature(header["key"], header["signature"], "record", header["game"], header["seq"], header["hash"])
    assert not check_answers(content)[1], "an input is not proven"
    return check_shuffles(check_chain(content, secret), secret)
