"""Morph and its kin, manifest and cloak, foretell, mutate and reconfigure."""

from typing import Final, Literal

from server.cards.keywords.foretell import WasForetold, foretell
from server.cards.keywords.hideaway import hideaway
from server.cards.keywords.manifest import Manifest, ManifestDread
from server.cards.keywords.morph import disguise, megamorph, morph
from server.cards.keywords.mutate import TimesMutated, mutate
from server.cards.keywords.reconfigure import reconfigure
from server.cards.notation.objects.qualities import WithKeyword
from server.cards.oracle.grammar.effects.moves import choosing, made
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.parts import Effect

_PRICED: Final = {each.__name__: each for each in (morph, megamorph, disguise, foretell, mutate, reconfigure)}

rule("keyword", f"<:{'|'.join(_PRICED)}> <keyword_cost>")(lambda _, name, price: _PRICED[name](price))
rule("keyword", "hideaway <#number>")(lambda _, count: hideaway(int(count)))
meanings("keyword_name", {name: name for name in ("disguise", "foretell", "mutate")})
meanings("suffix", {"with a morph ability": WithKeyword("morph") | WithKeyword("megamorph")})
meanings("fact", {"this spell was foretold": WasForetold()})
meanings("term", {"the number of times this creature has mutated": TimesMutated()})


@rule("action", "<:manifest|manifests|cloak|cloaks> (<movable>|<top_cards>)")
def manifest(s: Scope, verb: str, cards: Referent) -> Effect:
    require(cards.zone not in ("battlefield", "stack"), "they are no cards")
    how: Literal["manifest", "cloak"] = "cloak" if verb.startswith("cloak") else "manifest"
    s.forget(cards)
    effect = made(s, Manifest(cards.now, how, s.actor), "creature", "permanent", "card", plural=cards.plural)
    return choosing(s, effect, how)


@rule("action", "manifest(s) dread [<:twice>]")
def manifest_dread(s: Scope, twice: str | None) -> Effect:
    return made(s, ManifestDread(s.actor, 2 if twice else 1), "creature", "permanent", plural=bool(twice))


rule("action", "manifest(s) dread <x> times")(
    lambda s, times: made(s, ManifestDread(s.actor, times), "creature", "permanent", plural=True)
)
