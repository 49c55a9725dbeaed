// What the server sends. src/series/view.rs defines it.

export type Command = string | Record<string, string | number>;

export interface Cell {
  name: string;
  mark: string;
  label: string;
  key: number | null;
  playable: boolean;
  last: boolean;
  winning: boolean;
  advised: boolean;
  order: number | null;
  badge: { value: string; short: string } | null;
}

export interface View {
  board: string;
  title: string;
  columns: number;
  rows: number;
  k: number;
  column_names: string[];
  cells: Cell[];
  turn: string;
  status: string;
  detail: string;
  news: string;
  score: [string, number][];
  level: number;
  levels: string[];
  side: string;
  record: string;
  over: boolean;
  values: boolean;
  thinking: boolean;
  actions: { label: string; key: string; command: Command; enabled: boolean }[];
  review: { name: string; mark: string; judgement: string; current: boolean }[] | null;
}

export interface Answer {
  series: string;
  view: View;
  refusal: string | null;
}
