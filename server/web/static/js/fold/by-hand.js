/** @type {ByEvent<unknown>} */
export const byHand = {
  correction_made(state) {
    state.proposal = null;
    state.passed = [];
  },
  change_proposed(state, { id, seat, awaited = [], change = null, seq = null, text = "" }) {
    state.proposal = { id, seat, awaited, change, seq, text };
  },
  proposal_answered(state, { seat, agrees }) {
    const proposal = agrees ? state.proposal : null;
    state.proposal = proposal && { ...proposal, awaited: (proposal.awaited ?? []).filter((each) => each !== seat) };
  },
  acted_by_hand(state, { seat, change }) {
    if (change.kind !== "announce" || change.mana) state.acting = seat;
  },
  actions_accepted: (state) => (state.acting = null),
};
