"""700.2: "each mode must target a different player"."""

from msgspec.structs import replace

from server.cards.notation.effects.players.modes_apart import ModesForDifferentPlayers
from server.cards.notation.objects.targets import Targeted
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import targets_in
from server.rules.core.model.parts import Effect


@rule("modal", "choose <mode_count> . each mode must target a different player . <&modes>")
def modes_apart(s: Scope, count: tuple[int, int], phrase: Phrase) -> Effect:
    require(not s.steps, "modes follow other instructions")
    modes: tuple[Effect, ...] = phrase.read(s)
    for mode in modes:
        aimed, *others = targets_in(mode) or (None,)
        if not isinstance(aimed, Targeted) or others or aimed.objects is not None or aimed.count != 1:
            raise Unreadable("a mode targets more than a player")
        modes = s.rewrite(swapping(aimed, replace(aimed, another=True)), modes)
    return ModesForDifferentPlayers(modes, count[0], min(count[1], len(modes)))
