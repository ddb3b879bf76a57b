// What the page and its workers say to each other.

/** The first message that a worker gets. */
export interface Setting {
  module: WebAssembly.Module;
  origin: string;
  root: string;
  memoryMib: number;
  hasStorage: boolean;
}

export interface ApiRequest {
  method: string;
  /** Below /api/v1. */
  path: string;
  query: string;
  body: Blob;
  /** Whether a person has opened the address, and so gets a refusal as a page. */
  asPage: boolean;
}

export interface Order {
  request: ApiRequest | "bench";
  /** The address of a blob, which the page revokes to stop the work. */
  leash: string;
  /** Null for a table that has not been built. */
  files: Map<string, Blob | null>;
  /** The latest reviews, as JSON pairs of a game and its review. */
  reviews: string;
}

export type Report =
  | { kind: "answer"; status: number; headers: [string, string][]; body?: Uint8Array<ArrayBuffer> }
  | { kind: "event"; name: string; data: string }
  | { kind: "file"; name: string; contents: Blob }
  | { kind: "review"; line: string; review: string }
  | Outcome;

/** A worker's last word on an order. Only after "done" can it take another. */
export type Outcome =
  { kind: "done"; memoryBytes: number } | { kind: "missing"; name: string } | { kind: "failed"; reason: string };
