"""Is this the history that a player was shown?"""

from collections.abc import Sequence

from msgspec import Struct

from events.signing import fingerprint, is_signed
from replays.checks.chain import Break
from replays.checks.finding import Finding
from replays.layout import Hex32, Hex64, Seq
from replays.reading import ReplayFile
from replays.telling.phrases import listed


class SignedReceipt(Struct, frozen=True):
    """The server's word, given during a game, that its history had reached this hash."""

    game: str
    seq: Seq
    hash: Hex32
    key: Hex32
    signature: Hex64


def check_receipts(file: ReplayFile, broken: Break | None, receipts: Sequence[str | SignedReceipt]) -> Finding:
    """A receipt is a batch's hash, bare or signed."""
    if not receipts:
        return Finding("unchecked", "None was given. A receipt is the hash that came with any batch during the game.")
    # Past a break, a hash on a line is only a claim.
    sound = file.lines if broken is None else file.lines[: broken.seq - 1]
    seqs = {line.hash: line.seq for line in sound}
    faults = [fault for receipt in receipts if (fault := _fault(file, receipt, seqs))]
    if faults:
        return min(faults, key=lambda fault: fault.status != "failed")
    found = sorted({seqs[each if isinstance(each, str) else each.hash] for each in receipts})
    where = f"{'batch' if len(found) == 1 else 'batches'} {listed(map(str, found))}"
    if file.header.view != "judge":
        return Finding("unchecked", f"The file lists them at {where}, but a view's hashes cannot be recomputed.")
    return Finding("passed", f"Found at {where}: up to batch {found[-1]}, this is the history that was shown live.")


def _fault(file: ReplayFile, receipt: str | SignedReceipt, seqs: dict[str, int]) -> Finding | None:
    if isinstance(receipt, SignedReceipt):
        return _signed_fault(file, receipt, seqs)
    if receipt in seqs:
        return None
    later = "" if file.header.finished else " The game is unfinished, so it may be later than this file."
    return Finding("failed", f"{receipt} is not in this history.{later}")


def _signed_fault(file: ReplayFile, receipt: SignedReceipt, seqs: dict[str, int]) -> Finding | None:
    header, about = file.header, f"The receipt for batch {receipt.seq}"
    if not is_signed(receipt.key, receipt.signature, "receipt", receipt.game, receipt.seq, bytes.fromhex(receipt.hash)):
        return Finding("failed", f"{about} has a false signature, so it says nothing about this file.")
    if receipt.game != header.game:
        return Finding("failed", f"{about} is from another game, {receipt.game}.")
    if seqs.get(receipt.hash) == receipt.seq:
        return None
    if receipt.seq > header.seq and not header.finished:
        return Finding("unchecked", f"{about} is later than this file, which ends at batch {header.seq}.")
    signer = f"key {fingerprint(receipt.key)}"
    if receipt.key == header.key:
        signer += ", the key in this file's header,"
    return Finding("failed", f"{about} is not in this history: {signer} vouched for another.", receipt.seq)
