// The server makes this module from replays/telling/wording.en.yaml. The shapes are those of wording.py beside it.

export type Path = string[];
export type Stretch = { pieces: (string | { path: Path })[]; optional: boolean };
export type Condition = { path: Path; negated: boolean; matches: string | null; equals: Path | null };
export type Words = { conditions: Condition[]; template: Stretch[] }[];

export const WORDING: {
  events: Record<string, { line: Words; style: string; defaults: object }>;
  phrases: Record<string, Words>;
};
