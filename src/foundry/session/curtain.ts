import type { Figure } from "../../referee/model/figure";
import type { Staredown } from "../../referee/model/staredown";
import type { ViewCache } from "../../referee/client/view-cache";
import { changed } from "../base/changes";

/** One staredown as this user last saw it. Their screens go on showing this until their stage has told the news. */
export interface Held {
  readonly combat: string;
  readonly staredown: Staredown;
  readonly known: ReturnType<ViewCache["ofStaredown"]>;
  /** Everyone whom the news can hurt or mark, by the uuid of their actor. */
  readonly figures: ReadonlyMap<string, Figure>;
  /** The ids of the chat messages that have come since, and would tell it. */
  readonly messages: Set<string>;
}

interface Hold extends Held {
  readonly waiting: (() => void)[];
}

/** By staredown. */
const holds = new Map<string, Hold>();

/** For each phase that was closed behind the curtain, a way to skip its reveal. */
const closed = new Map<string, () => void>();

export function lowerCurtain(held: Held): void {
  holds.set(held.staredown.id, { ...held, waiting: [] });
}

export function liftCurtain(staredown: string): void {
  const hold = holds.get(staredown);
  if (!hold) return;
  holds.delete(staredown);
  for (const resolve of hold.waiting) resolve();
  changed({ kind: "encounter", id: hold.combat });
  for (const id of hold.messages) changed({ kind: "card", id });
  changed({ kind: "world" });
}

export function closePhase(phase: string, skip: () => void): void {
  closed.set(phase, skip);
}

/** The buttons of a closed phase stay on screen during its reveal. To press one is to skip that, and chooses nothing. */
export function skipsReveal(phase: string): boolean {
  closed.get(phase)?.();
  return closed.has(phase);
}

export function behindCurtain(): Held[] {
  return [...holds.values()];
}

/** A document that Foundry draws by itself, whenever it changes. */
type Drawn = Combat | Actor | ChatMessage | null | undefined;

function holdOn(document: Drawn): Hold | undefined {
  const id = document?.id ?? "";
  return [...holds.values()].find(
    ({ combat, figures, messages }) => combat === id || messages.has(id) || figures.has(document?.uuid ?? ""),
  );
}

/** Whether drawing it as it now is would tell something that this user's stage has yet to. */
export function isHeld(document: Drawn): boolean {
  return holdOn(document) !== undefined;
}

/** Resolves when it may be drawn, which is at once unless it is held. */
export async function untilShown(document: Drawn): Promise<void> {
  for (let hold = holdOn(document); hold; hold = holdOn(document)) {
    const { waiting } = hold;
    await new Promise<void>((resolve) => waiting.push(resolve));
  }
}
