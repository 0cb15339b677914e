// What the bot sends. tgbot/app/frames.py explains each field, and a test keeps the two alike.

export interface Clock {
  left: number;
  length: number;
}

export interface Welcome {
  type: "welcome";
  language: string;
  ticket: string;
  reactions: string[];
  phrases: string[];
  bot_link: string;
  double_tap_seconds: number;
}

export interface OwnTable {
  table: string;
  title: string;
  is_slow: boolean;
  is_private: boolean;
  is_lobby: boolean;
  is_my_turn: boolean;
  text: string;
  needs_me: boolean;
  can_show: boolean;
  names: string[];
}

export interface QuickWait {
  title: string;
  waiting: number;
  clock: Clock;
  text: string | null;
}

export interface Entry {
  title: string;
  mark?: string;
  lines?: string[];
  value?: string;
  share?: number;
  theme?: string | null;
  is_chosen?: boolean;
  send?: Request | null;
}

export interface Section {
  look: "rows" | "tiles" | "tabs" | "turns" | "text";
  title: string;
  entries: Entry[];
  note: string;
}

export interface Listing {
  type: "listing";
  title: string;
  sections: Section[];
}

export interface Progress {
  level: number;
  title: string;
  xp_into: number;
  xp_for: number;
  coins: number;
  challenges: Entry[];
}

export interface Home {
  type: "home";
  name: string;
  theme: string;
  tables: OwnTable[];
  quick: QuickWait | null;
  can_be_written_to: boolean;
  progress: Progress | null;
}

export interface Vote {
  target: string | null;
  text: string;
  cast: number;
  needed: number;
  can: "agree" | "withdraw" | null;
}

export interface LobbySeat {
  name: string | null;
  team: number;
  is_kept: boolean;
  is_host: boolean;
}

export type LobbyChoice =
  | "join"
  | "start"
  | "side"
  | "mode"
  | "computers"
  | "remove"
  | "leave"
  | "set-up"
  | "latecomers"
  | "rivals";

export interface Lobby {
  type: "lobby";
  table: string;
  kind: string;
  title: string;
  theme: string;
  seat: number | null;
  seats: LobbySeat[];
  is_individual: boolean;
  rules: string[];
  notice: string[];
  allows_latecomers: boolean;
  can: LobbyChoice[];
  votes: Vote[];
  link: string | null;
  other: OwnTable | null;
}

export interface Seat {
  name: string;
  team: number;
  cards: number;
  played_by: "person" | "computer" | "stand-in";
}

export interface Race {
  seat: number;
  clock: Clock | null;
}

export type Event = { place: number; auto: boolean } & (
  | { kind: "dealt"; round: number; starter: number; top: string }
  | { kind: "played"; seat: number; card: string; colour: string }
  | { kind: "drew"; seat: number; count: number; why: string }
  | { kind: "passed" | "skipped" | "exposed" | "escaped"; seat: number }
  | { kind: "challenged"; seat: number; against: number; was_bluff: boolean }
  | { kind: "swapped"; seat: number; other: number }
  | { kind: "rotated"; direction: number }
  | { kind: "reshuffled" }
  | { kind: "called"; seat: number; early: boolean }
  | { kind: "caught"; seat: number; by: number }
  | { kind: "round-won"; round: number; seat: number | null; held: number[] }
  | { kind: "match-won"; team: number }
);

export interface Counted {
  seat: number;
  cards: string[];
  values: number[];
  points: number;
}

export interface RoundResult {
  seat: number | null;
  counted: Counted[];
  points: number;
  held: number[];
}

export interface Gains {
  xp: number;
  coins: number;
  rating_change: number | null;
  level: number;
  news: string[];
}

export interface Ending {
  winner: number | null;
  verdict: "won" | "lost" | "left" | "forfeited" | "nothing" | null;
  headline: string;
  text: string | null;
  gains: Gains | null;
  next: string | null;
  can_rematch: boolean;
  can_review: boolean;
  rematch_by: string[];
  rematch: string | null;
}

export interface Tip {
  title: string;
  text: string;
  move: string | null;
}

export interface State {
  type: "state";
  table: string;
  kind: string;
  title: string;
  theme: string;
  is_slow: boolean;
  turn: number;
  top: string;
  colour: string;
  under: string[];
  pile: number;
  direction: number;
  debt: number;
  four_by: number | null;
  wrong_challenge: number;
  round: number;
  target: number;
  house_rules: string[];
  scores: number[];
  seats: Seat[];
  on_turn: number | null;
  clock: Clock | null;
  races: Race[];
  is_paused: boolean;
  events: Event[];
  result: RoundResult | null;
  over: boolean;
  ending: Ending | null;
  seat: number | null;
  role: "playing" | "away" | "waiting" | "watching";
  hand: string[];
  moves: string[];
  drawn: string | null;
  four_is_bluff: boolean;
  ultima: "call" | "catch" | "catch-partner" | null;
  can_join: boolean;
  can_hint: boolean;
  tip: Tip | null;
  can_report: boolean;
  allows_latecomers: boolean | null;
  is_muted: boolean;
  has_stake: boolean;
  has_missed_turn: boolean;
  votes: Vote[];
  other: OwnTable | null;
}

export interface Position {
  number: number;
  round: number;
  scores: number[];
  top: string;
  colour: string;
  direction: number;
  debt: number;
  on_turn: number | null;
  counts: number[];
  hands: (string[] | null)[];
  events: Event[];
}

export interface Try {
  move: string;
  label: string;
  is_good: boolean;
  answer: string[];
}

export interface Moment {
  title: string;
  position: Position;
  question: string;
  tries: Try[];
  answer: string[];
}

export interface Player {
  name: string;
  team: number;
  played_by: "person" | "computer";
}

export interface Review {
  type: "review";
  match: string;
  seat: number;
  seats: Player[];
  length: number;
  round_ends: number[];
  chances: [number, number][];
  lines: string[];
  moments: Moment[];
}

export interface Replay {
  type: "replay";
  match: string;
  positions: Position[];
}

export interface Toast {
  type: "toast";
  text: string;
  is_refusal: boolean;
}

export interface Reacted {
  type: "reaction";
  seat: number;
  emoji: string;
  text: string;
}

export interface Pong {
  type: "pong";
}

export type Screen = Home | Lobby | State;
export type Frame = Screen | Welcome | Toast | Reacted | Review | Replay | Listing | Pong;
// All that it takes to name the people at a table.
export type Company = State | Review;

// One of tgbot/app/requests.py.
export type Request = Record<string, string | number | boolean | null>;
export type Send = (request: Request) => void;
