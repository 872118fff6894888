// The shapes that the client's modules share. `Wire` is the protocol: `make check-client` writes it from the schema.

/** The wire leaves out a field that has its default. The fold fills these in. */
type GameObject = Required<Wire.GameObject>;
type Player = Required<Wire.Player>;
type Combat = Required<Wire.Combat>;
type Step = Wire.StepBegan["step"];
type Zone = Wire.ZoneChanged["origin"];

/** `gone` holds objects as they last were, so that the log can still name them. */
type State = Omit<Required<Wire.GameState>, "players" | "objects" | "phased_out" | "combat" | "memory"> & {
  players: Player[];
  objects: Record<number, GameObject>;
  phased_out: Record<number, GameObject>;
  combat: Combat;
  gone: Record<number, GameObject>;
};

type EventOf<T> = Extract<Wire.Event, { type: T }>;
type ByEvent<Result> = { [T in Wire.Event["type"]]?: (state: State, event: EventOf<T>) => Result };
type ReplyOf<T> = Extract<Wire.ServerMessage, { type: T }>;
/** A player's signature, which only the whole record has. */
type Signed = { seat: number; signature?: string; seq?: number; nonce?: number; key?: string; unchecked?: boolean };
type Batch = Pick<Wire.BatchSeen, "seq" | "hash" | "time" | "events"> & { signed?: Signed[] };

/** Words in which cards are kept apart, so that each viewer gets them in their own language. */
type Phrase = (string | { card: string })[];
type Line = { seq: number; type: string; style: string; phrase: Phrase; times: number };

/** What a card is drawn from. `others` are its card's other faces: both halves, if it is a `whole` split card. */
type Face = { traits: Wire.Traits; text?: string; others?: Face[]; whole?: boolean };

type Child = Node | string | number | false | null | undefined | Child[];

/** One page of the client. */
type Page = { view(): Child; close?(): void; key?(event: KeyboardEvent): void; drop?(file: File): void };

/** One moment of a game, as one viewer has it. `seat` sits nearest, and `picker` is their open decision. */
type Scene = {
  state: State;
  seat: number | null;
  picker?: import("./static/js/table/picker.js").Picker | null;
  /** The hidden cards that the viewer has just been shown, while they stay where they were. */
  seen?: string[];
  /** The seats that have no connection. */
  away?: number[];
  /** Each seat's fingerprint. */
  keys?: (string | null)[];
  timeLeft?: (player: Player) => number | null;
  explain?: (card: string) => void;
  /** Changes by hand. It opens on a right click, and `onClick` on any click that answers nothing. */
  menu?: { open(entity: number): void; onClick: boolean };
};
