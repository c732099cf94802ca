/** The staredowns whose latest news this user has yet to see on the stage. Whatever would give it away waits. */
const staging = new Set<string>();
let waiting: (() => void)[] = [];

/** Of one staredown, or else of any. */
export function isStaging(staredown?: string): boolean {
  return staredown === undefined ? staging.size > 0 : staging.has(staredown);
}

/** Resolves when the stage is clear, which is at once if nothing is playing. */
export function afterStage(): Promise<void> {
  return isStaging() ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}

export function lowerCurtain(staredown: string): void {
  staging.add(staredown);
}

export function liftCurtain(staredown: string): void {
  staging.delete(staredown);
  if (isStaging()) return;
  for (const resolve of waiting) resolve();
  waiting = [];
}
