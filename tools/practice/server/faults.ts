import type { Operation } from "../common/protocol";

/** A write as tests see it. `user` is a name. */
export type LoggedWrite = Operation & { user: string };
export type WriteFilter = Partial<Pick<LoggedWrite, "user" | "type" | "action">> | ((write: LoggedWrite) => boolean);

export interface Fault {
  /** The writes that it has caught so far. */
  readonly caught: LoggedWrite[];
  /** Resolves when it catches the first. */
  readonly reached: Promise<LoggedWrite>;
  /** Ends the fault. Held writes go ahead. */
  release(): void;
  /** Ends the fault. Held writes are refused. */
  refuse(): void;
}

type Gate = (write: LoggedWrite) => Promise<boolean> | undefined;

const matches = (filter: WriteFilter, write: LoggedWrite): boolean =>
  typeof filter === "function"
    ? filter(write)
    : Object.entries(filter).every(([key, value]) => Reflect.get(write, key) === value);

/** Lets a test hold writes on their way to the database, or make them fail. */
export class Faults {
  readonly #gates = new Set<Gate>();

  add(kind: "hold" | "fail", filter: WriteFilter): Fault {
    const caught: LoggedWrite[] = [];
    let reach: (write: LoggedWrite) => void;
    let decide: (allowed: boolean) => void;
    const reached = new Promise<LoggedWrite>((resolve) => (reach = resolve));
    const decided = new Promise<boolean>((resolve) => (decide = resolve));
    const gate: Gate = (write) => {
      if (!matches(filter, write)) return undefined;
      caught.push(write);
      reach(write);
      return kind === "hold" ? decided : Promise.resolve(false);
    };
    const end = (allowed: boolean): void => {
      this.#gates.delete(gate);
      decide(allowed);
    };
    this.#gates.add(gate);
    return { caught, reached, release: () => end(true), refuse: () => end(false) };
  }

  async pass(write: LoggedWrite): Promise<void> {
    for (const gate of [...this.#gates]) {
      if ((await gate(write)) === false) throw new Error("The server could not save the change.");
    }
  }
}
