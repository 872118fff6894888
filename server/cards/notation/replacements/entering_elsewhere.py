"""616.1b: a permanent that enters under another player's control."""
class EntersUnderAnOpponent(AsThisEnters, frozen=True):
    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        def choose() -> Play[list[int]]:
            ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose who controls it")
            for seat in ctx.players(OPPONENTS):
                ask.add_entity("choose", seat, seat)
            return ask.pick(1, 1)
        for seat in (yield from afresh(ctx.game, choose)):
            proposal.controller = seat
    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters under the control of an opponent whom you choose")
