// What crates/worker exports. The build puts the generated bindings in this module's place.

declare module "kumalak:wasm" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<{
    memory: WebAssembly.Memory;
  }>;
  export class Door {
    constructor(origin: string, root: string, memoryMib: number);
  }
  export class Job {
    constructor(door: Door, method: string, path: string, query: string, bodyBytes: number, asPage: boolean);
    wantsBody(): boolean;
    setBody(body: Uint8Array): void;
    isDone(): boolean;
    usesLibrary(): boolean;
    step(): void;
    free(): void;
  }
  export function openStorage(): Promise<void>;
  export function refuseStorage(): void;
  export function missStorage(): void;
  export function closeStorage(): void;
  export function bench(): string;
}
