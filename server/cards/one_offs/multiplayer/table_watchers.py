"""Cards that watch what each neighbor or opponent does, or that need a commander or give a crown."""

from functools import partial

from events import vocabulary as ev
from events.state import GameObject
from server.cards.keywords.designations import become_the_monarch
from server.cards.notation.building import activated, spell, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.multiplayer.attacked_players import PlayerAttacks, Side
from server.cards.notation.multiplayer.commanders import YOUR_COMMANDER
from server.cards.notation.multiplayer.turn_order import neighbor
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, LAND, SPELL, THIS, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import MOVED, OPPONENTS, SELF, YOU, Remembered
from server.cards.notation.triggers.combined import While
from server.cards.notation.triggers.players import Casts, CastsNth, Draws
from server.cards.notation.values.conditions import YouControl
from server.cards.one_offs.index import one_off
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

_excesses = (PlayerAttacks(OPPONENTS, Side(YOU), CREATURE, 2), Draws(OPPONENTS, 2), CastsNth(SPELL, OPPONENTS, 2))
one_off("Trouble in Pairs", "bc1d7790b9a8", *(when(each, DrawCards()) for each in _excesses))

one_off(
    "Ancestral Communion",
    "bee9dd1b30d8",
    Triggered(CopySpell(SELF), While(Casts(THIS), YouControl(YOUR_COMMANDER)), zone="stack"),
)

_heir, _buried = Picked("heir", Each(CREATURE & YOURS)), Remembered("buried", "that card")
one_off(
    "Heart-Shaped Herb",
    "55b2dee9046e",
    activated(
        cost("{2}", TAP, SACRIFICE_THIS),
        May(
            Picking(_heir, Keeping(SacrificeIt(_heir), _buried.name), "sacrifice"),
            steps(Put(_buried, "battlefield", counter=PLUS_ONE, counters=3), become_the_monarch(YOU)),
        ),
    ),
)


class _BlameTheNeighbor(Effect, frozen=True):
    """It binds all that were chosen as `MOVED`. One permanent may be chosen for several of its types."""

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        chosen: list[GameObject] = []
        for seat in game.apnap(ctx.controller):
            for kind in () if game.has_left(seat) else (ARTIFACT, CREATURE, LAND):
                theirs = Context(game, ctx.source, neighbor(game, seat, "left"))
                among = partial(theirs.objects, Each(kind & YOURS))
                for each in (yield from pick_objects(game, seat, "destroy", among, ctx.source)):
                    game.emit(ev.ChoiceMade(seat, "card", each.traits.name, game.cause))
                    chosen.append(each)
        MOVED.bind(ctx, {each.id: each for each in chosen}.values())

    def describe(self, words: Words) -> str:
        return "starting with you, each player chooses an artifact, a creature and a land of the player to their left"


_blamed = Remembered("blamed", "those chosen")
one_off(
    "Grenzo's Rebuttal",
    "5899c44a0b8d",
    spell(
        CreateTokens(token("R", "Creature — Ogre", "4/4")), Keeping(_BlameTheNeighbor(), _blamed.name), Destroy(_blamed)
    ),
)
