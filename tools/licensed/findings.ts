import { stripVTControlCharacters } from "node:util";

export interface Step {
  readonly name: string;
  readonly passed: boolean;
  readonly detail: string;
}

export interface Verdict {
  /** Null if it was not tested. */
  readonly holds: boolean | null;
  readonly detail: string;
}

export interface Assumption extends Verdict {
  readonly claim: string;
  readonly ifWrong: string;
}

export interface ConsoleError {
  readonly user: string;
  readonly during: string;
  readonly text: string;
}

/** All that one run has seen. */
export class Findings {
  readonly steps: Step[] = [];
  readonly errors: ConsoleError[] = [];
  readonly pictures: { readonly caption: string; readonly base64: string }[] = [];
  assumptions: Assumption[] = [];
  /** The versions of Foundry and of its packages. */
  setting = "";
  #during = "Joining";

  constructor(private readonly tell: (line: string) => void) {}

  get passed(): boolean {
    return this.steps.every(({ passed }) => passed);
  }

  /** `work` says what it saw, or throws. Either way the run can go on. */
  async step(name: string, work: () => Promise<string> | string): Promise<boolean> {
    this.#during = name;
    let step: Step;
    try {
      step = { name, passed: true, detail: await work() };
    } catch (error) {
      step = { name, passed: false, detail: messageOf(error) };
    }
    this.steps.push(step);
    this.tell(step.passed ? `ok      ${name}` : `FAILED  ${name}: ${step.detail}`);
    return step.passed;
  }

  noteError(user: string, text: string): void {
    // The address of Foundry's socket holds a session, which is as good as a password.
    this.errors.push({ user, during: this.#during, text: text.replace(/(?<=session=)[^&\s'"]+/g, "…") });
  }
}

export function messageOf(error: unknown): string {
  return stripVTControlCharacters(error instanceof Error ? error.message : String(error));
}

/** Playwright sets no limit on a script that it runs in a page, and a server may never answer one. */
export function within<Result>(seconds: number, work: Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`Foundry had not finished after ${seconds} seconds.`)), seconds * 1000);
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
