// An answer being put together. It knows the shape of a decision, and no rules.

const KNOWN_KINDS = new Set([
  "starting_player",
  "mulligan",
  "opening_hand",
  "companion",
  "priority",
  "shortcut",
  "cast_offer",
  "may",
  "modes",
  "optional_cost",
  "x",
  "targets",
  "divide",
  "phyrexian",
  "mana_sources",
  "payment",
  "last_life",
  "attackers",
  "blockers",
  "combat_damage",
  "order_triggers",
  "order_cards",
  "order_graveyard",
  "order_timestamps",
  "replacement",
  "color",
  "card_name",
  "by_hand",
  "announce",
  "consent",
  "approve",
  "choose",
]);

/** @typedef {Wire.WireOption} Option */

export class Picker {
  /** @type {Option[]} */ picked = [];
  /** The object that was clicked, while its options are shown to choose among. @type {number | null} */
  held = null;
  /** Whether all are to attack, and it is still to be said whom. */
  rallying = false;
  /** Whether the tray is put aside, to see the table under it. */
  peeking = false;
  /** True from an answer until its batch or its refusal, so that a decision is answered once. */
  sent = false;
  /** Where an amount is divided, how much each of `picked` gets. @type {Map<Option, number>} */
  #amounts = new Map();
  /** The options by id, with any pair that the decision allows without listing it, once that is asked for. */
  #known;
  #send;

  /** @param {Wire.WireDecision} decision @param {(message: Wire.Answer | Wire.Cancel) => void} send */
  constructor(decision, send) {
    this.decision = decision;
    this.#send = send;
    this.#known = new Map(decision.options.map((option) => [option.id, option]));
    this.asList = !KNOWN_KINDS.has(decision.kind);
  }

  /** Whether options pair a creature with what it attacks or blocks. */
  get pairs() {
    return this.decision.kind === "attackers" || this.decision.kind === "blockers";
  }

  get ordered() {
    return this.decision.kind.startsWith("order_");
  }

  /** Whether the first pick is the whole answer. */
  get immediate() {
    return this.decision.min === 1 && this.decision.max === 1 && !this.pairs;
  }

  get count() {
    return this.picked.reduce((sum, option) => sum + this.timesPicked(option), 0);
  }

  get complete() {
    return this.count >= this.decision.min;
  }

  /** @param {Option} option */
  timesPicked(option) {
    return this.#amounts.get(option) ?? Number(this.picked.includes(option));
  }

  /** Whether it has been given an amount, if only to be emptied again. @param {Option} option */
  hasAmount(option) {
    return this.#amounts.has(option);
  }

  /** Gives it this amount, or all that is left. @param {Option} option @param {number} amount */
  assign(option, amount) {
    const left = this.decision.max - this.count + this.timesPicked(option);
    this.#amounts.set(option, Math.max(0, Math.min(Math.trunc(amount) || 0, left)));
    this.picked = [...this.#amounts.keys()].filter((each) => this.#amounts.get(each));
  }

  /** The options that pair a creature with this attacker or defender. @param {number} first @param {number} second */
  #paired(first, second) {
    const { options, pairings = [] } = this.decision;
    if (!pairings.length) return options.filter(({ objects }) => objects[0] === first && objects[1] === second);
    const id = `${first}>${second}`;
    if (!this.#known.has(id) && pairings.some((each) => each.firsts.includes(first) && each.seconds.includes(second))) {
      const like = options.find(({ objects }) => objects[0] === first);
      if (like) this.#known.set(id, { ...like, id, objects: [first, second], label: like.card ?? "" });
    }
    const option = this.#known.get(id);
    return option ? [option] : [];
  }

  /** What a click on an object or a player could mean. @param {number} entity */
  optionsAt(entity) {
    const { options } = this.decision;
    if (this.rallying) return this.#alliesAgainst(entity);
    const partners = this.pairs && this.held !== null ? this.#paired(this.held, entity) : [];
    return partners.length ? partners : options.filter(({ objects }) => objects[0] === entity);
  }

  /** @param {number} entity */
  picksAt(entity) {
    return this.picked.filter(({ objects }) => objects[0] === entity);
  }

  /** @param {number} entity @param {GameObject} [object] */
  click(entity, object) {
    const options = this.optionsAt(entity);
    const [already] = this.decision.repeat ? [] : this.picksAt(entity);
    this.peeking = false;
    if (this.rallying) this.#rally(options);
    else if (already) this.pick(already);
    else if (options.length === 1 && !this.#surprises(options[0], object)) this.pick(options[0]);
    else if (options.length) this.held = this.held === entity ? null : entity;
  }

  /** Whether a click on a card would do other than plainly cast or play, from the hand or command zone, the face shown.
   * @param {Option} option @param {GameObject} [object] */
  #surprises({ action, card, value }, object) {
    const { kind } = this.decision;
    if (kind !== "priority" && kind !== "cast_offer") return false;
    const plain = (action === "cast" || action === "play") && value == null;
    const atHand = object?.zone === "hand" || object?.zone === "command";
    return !(plain && atHand && card === object.traits.name);
  }

  /** Picks an option, or takes it back. @param {Option} option */
  pick(option) {
    const { repeat, max } = this.decision;
    this.held = null;
    this.rallying = false;
    if (this.immediate) this.answer([option.id]);
    else if (repeat) this.assign(option, this.timesPicked(option) + 1);
    else if (this.picked.includes(option)) this.picked = this.picked.filter((each) => each !== option);
    else if (this.picked.length < max) this.picked.push(option);
    else if (max === 1) this.picked = [option];
  }

  /** Those of the objects that have none picked. */
  get #idleOptions() {
    const busy = new Set(this.picked.map(({ objects }) => objects[0]));
    return this.decision.options.filter(({ objects }) => !busy.has(objects[0]));
  }

  /** The attacks on it by creatures that are not yet attacking. @param {number} defender */
  #alliesAgainst(defender) {
    const { pairings = [] } = this.decision;
    if (!pairings.length) return this.#idleOptions.filter(({ objects }) => objects[1] === defender);
    const able = pairings.filter(({ seconds }) => seconds.includes(defender)).flatMap(({ firsts }) => firsts);
    return able.filter((each) => !this.picksAt(each).length).flatMap((each) => this.#paired(each, defender));
  }

  /** Every creature that is not yet attacking does so, once it is clear whom. */
  attackWithAll() {
    const options = this.#idleOptions;
    this.held = null;
    if (new Set(options.map(({ objects }) => objects[1])).size > 1) this.rallying = !this.rallying;
    else this.#rally(options);
  }

  /** @param {Option[]} options */
  #rally(options) {
    for (const option of options) this.pick(option);
  }

  reset() {
    this.picked = [];
    this.#amounts.clear();
    this.held = null;
    this.rallying = false;
  }

  get #choice() {
    return this.picked.map((each) => (this.#amounts.has(each) ? `${each.id}*${this.#amounts.get(each)}` : each.id));
  }

  answer(choice = this.#choice) {
    this.#sendOnce({ type: "answer", decision: this.decision.id, choice });
  }

  cancel() {
    this.#sendOnce({ type: "cancel", decision: this.decision.id });
  }

  /** @param {Wire.Answer | Wire.Cancel} message */
  #sendOnce(message) {
    if (this.sent) return;
    this.#send(message);
    this.sent = true;
  }
}
