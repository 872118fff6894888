"""Types and keywords for cards that are not on the battlefield."""
@rule(
    "static",
    "<continuous> . the same is true for creature spells you control"
    " and creature cards you own that aren't on the battlefield",
)
def in_other_zones_too(s: Scope, ability: Continuous) -> tuple[Ability, ...]:
    require(ability.layers == {Layer.TYPE} and not s.granted, "only types can change in every zone")
    return ability, Everywhere(YourCreatureCards(), ability.modifications)
@rule("static", "each <group> has cycling <#mana>", weak=True)
def cards_have_cycling(s: Scope, group: Group, mana: str) -> tuple[Ability, ...]:
    require(group.zone == "hand" and group.whose is YOU and "X" not in mana, "they are no cards in your hand")
    return (Continuous(group.each(s), (grant(cycling(Cost(mana))),)),)
