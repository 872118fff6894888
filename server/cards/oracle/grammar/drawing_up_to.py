"""A draw whose size its player picks, now or at a later time."""

from server.cards.notation.flow import May, OneOf


@rule("optional_draw", "<player> may draw up to <spelled> cards")
def up_to(s: Scope, who: Referent, most: int) -> Effect:
    player = one(who)
    return May(OneOf(tuple(DrawCards(count, player) for count in range(1, most + 1)), player), who=player)


same("option", "<optional_draw>")


@rule("option", "<&optional_draw> <next_time>")
def later(s: Scope, draw: Phrase, trigger: Trigger) -> Effect:
    """The number is picked only then."""
    keeps, ability = delayed(s, trigger, draw)
    require(not targets_in(ability.effect), "it is unclear when the target is chosen")
    return Later(keeps, ability)
