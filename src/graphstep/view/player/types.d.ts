// The view model that `view/model.py` builds, and what the player's modules share.

/** An index into `Model.values`. */
type ValueId = number;
type MaybeValue = ValueId | null | undefined;
/** The base's ids from `start` up to `stop` give way to the next `count` of the container's own. */
type Edit = [start: number, stop: number, count: number];
/** Its own ids (a mapping's alternate key and value) follow those of its base, unless edits place them. */
type Container = [
  kind: string,
  type: string,
  base: ValueId | null,
  own: ValueId[],
  size: number,
  edits?: Edit[],
  removed?: ValueId[],
];
type Leaf = [kind: string, type: string, text: string, extendsText?: ValueId];
type Change = [
  old: ValueId | null,
  now: ValueId | null,
  oldIndex: number | null,
  newIndex: number | null,
  place: number,
];
/** An index into `Model.files`, and a line. */
type Place = [file: number, line: number];

interface Position {
  run: number;
  step: number;
}
interface Message {
  role: string;
  content: ValueId | null;
  name: string | null;
  removes: string | null;
  calls: [string, ValueId][];
}
interface CodeSpan {
  name: string;
  file: number;
  first: number;
  last: number;
}
interface SourceFile {
  name: string;
  lines: Record<number, [style: string, text: string][]>;
}
interface Key {
  name: string;
  label: string;
  type: string;
  merge: string | null;
}
interface Failure {
  type: string;
  message: string;
  frames: { at: Place; function: string; text: string }[];
}

interface Box {
  name: string;
  label: string;
  path: string;
  kind: "start" | "end" | "node" | "task" | "unknown" | "missing";
  colour: string;
  cluster: boolean;
  /** When it first ran, as in `Step.span`. */
  first: number | null;
  shape: [x: number, y: number, width: number, height: number];
  code: CodeSpan[];
  writes: [key: string, at: Place][];
  mutates: [key: string, at: Place][];
}

interface Arrow {
  source: number;
  target: number;
  kind: string;
  label: string;
  first: number | null;
  line: string;
  head: string;
  at: [number, number] | null;
}

interface Call {
  kind: "model" | "tool";
  name: string;
  input: ValueId;
  output?: ValueId;
  error?: string;
  inputTokens?: number;
  outputTokens?: number;
  seconds?: number;
}

interface Task {
  box: number;
  send?: boolean;
  outcome?: "pending" | "cached" | "failed" | "interrupted";
  payload?: ValueId;
  returned?: ValueId;
  seconds?: number;
  printed?: string;
  failure?: Failure;
  retries?: Failure[];
  interrupts?: ValueId[];
  routes?: string[];
  calls?: Call[];
  runs?: number[];
}

interface Offer {
  task: number;
  how: "set" | "replaced" | "reduced" | "overwritten" | "dropped" | "private" | "unmerged" | "mutated";
  value: ValueId | null;
  lost?: boolean;
  was?: ValueId;
  note?: string;
}

interface Row {
  key: string;
  before?: ValueId;
  after?: ValueId;
  offers: Offer[];
  writer?: [step: number, boxes: number[]];
}

interface Step {
  kind?: "input" | "resume";
  resumedBy?: "edit" | "resume";
  tasks: Task[];
  /** Only the keys that were written or changed. */
  rows: Row[];
  /** Its place in the order of all steps, and that of the last step inside it. */
  span: [number, number];
  taken: number[];
  skipped?: number[];
  values?: ValueId[];
  updates?: ValueId[];
  /** What a resuming step gave to the interrupts. */
  answers?: ValueId[];
  unmerged?: boolean;
  seconds: number;
}

interface Run {
  /** Its steps are the @task calls of its parent step. */
  calls: boolean;
  keys: number;
  status: string;
  parent: (Position & { box: number }) | null;
  steps: Step[];
  initial: [key: string, value: ValueId][];
  touched: [key: string, steps: number[]][];
  pending: number[];
  failure: Failure | null;
}

interface Finding {
  rule: string;
  severity: "error" | "warning" | "note";
  message: string;
  fix: string;
  evidence: [label: string, text: string][];
  count: number;
  key: string | null;
  box: number | null;
  at: Place | null;
  position: Position | null;
}

interface Model {
  size: [number, number];
  boxes: Box[];
  arrows: Arrow[];
  runs: Run[];
  /** The last step, inside a subgraph while one is under way. */
  furthest: Position;
  keys: Key[][];
  findings: Finding[];
  gaps: string[];
  /** How many secrets were redacted. */
  hidden: number;
  files: SourceFile[];
  values: (string | Container | Leaf)[];
  /** By "old>new": the changes, or how many children were appended. */
  diffs: Record<string, number | Change[]>;
  messages: Record<ValueId, Message>;
  result?: ValueId;
  config?: ValueId;
  context?: ValueId;
}

interface PlayerEvent {
  kind: "breakpoint" | "fork";
  node?: string;
  when?: "before" | "after";
  step?: number;
}

interface PlayerOptions {
  breakpoints?: { before?: string[]; after?: string[] } | null;
  actions?: string[];
  onEvent?: (event: PlayerEvent) => void;
}

/** A key at a step, or an item inside its value, by its index at each level. */
interface Subject extends Position {
  key: string;
  path: number[];
}

/** What the parts of the player may ask of it. */
interface Session {
  model: Model;
  position: Position;
  options: PlayerOptions;
  go(position: Position): void;
  blame(subject: Subject): void;
  showSource(at: Place): void;
  showFinding(finding: Finding): void;
  openTab(name: string): void;
}

type Child = Node | string | null | undefined | false;

/** Shared by every copy of the player's code on a page. */
interface Window {
  graphstepPlayers?: HTMLElement[];
  graphstepMounts?: Map<string, any>;
}
