from collections import Counter

from server.cards.notation.building import card, spell
from server.cards.notation.effects.moves import shuffle_in
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, ENCHANTMENT, LAND
from server.rules.actions.library import arrange, choose_order, reveal, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _Warp(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, seats = ctx.game, ctx.game.apnap()
        permanents = game.permanents()
        owned = Counter(each.owner for each in permanents)
        yield from shuffle_in(game, permanents, seats)
        revealed = {seat: top_cards(game, seat, owned[seat]) for seat in seats}
        for cards in revealed.values():
            reveal(game, cards)
        for kinds in (ARTIFACT | CREATURE | LAND, ENCHANTMENT):
            entering = [card for cards in revealed.values() for card in cards if kinds.matches(ctx, card)]
            yield from move_all(game, entering, "battlefield", "put")
        for seat, cards in revealed.items():
            rest = [card for card in cards if game.exists(card)]
            arrange(game, seat, bottom=(yield from choose_order(game, seat, rest, "bottom", ctx.source)))

    def describe(self, words: Words) -> str:
        return (
            "each player shuffles every permanent they own into their library, and reveals as many cards from its top. "
            "The artifact, creature, and land cards among them enter the battlefield, then the enchantment cards. "
            "The rest go to the bottom"
        )


WARP_WORLD = card("Warp World", "{5}{R}{R}{R}", "Sorcery", spell(_Warp()))
