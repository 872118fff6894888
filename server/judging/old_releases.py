"""A difference that a change can explain is settled by the release whose rules played that part of the game."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from events.batches import Batch
from replays.checks.finding import Finding
from server.judging.audit.findings import stretches_of
from server.rules.versions import VERSIONS


class OldRelease(NamedTuple):
    """It may not be able to read what later rules added, so it is given the game only `through` that batch."""

    commit: str
    through: int | None

    def commands(self, file: Path) -> list[str]:
        part = file if self.through is None else file.with_name(f"{file.name.partition('.')[0]}-{self.through}.jsonl")
        cut = shlex.join(["rebound", "cut", str(file), "--at", str(self.through), "-o", str(part)])
        verify = f'pipx run --spec "git+file://$PWD@{self.commit}" rebound verify {shlex.quote(str(part))}'
        return [verify] if self.through is None else [cut, verify]


def old_releases(batches: Sequence[Batch], rules: Finding) -> list[OldRelease]:
    if rules.status != "unchecked":
        return []
    stretches = stretches_of(batches)
    # For each version, the batch before the one that followed its last stretch.
    ends = [following.first - 1 for following in stretches[1:]]
    through = dict(zip((version for version, _ in stretches), [*ends, None], strict=False))
    versions = dict.fromkeys(each.rules_version for each in rules.differing if each.changes)
    released = (version for version in versions if version in VERSIONS and VERSIONS[version].commit)
    return [OldRelease(VERSIONS[version].commit, through.get(version)) for version in released]
