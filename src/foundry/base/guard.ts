import { t } from "./i18n";

/** A staredown can be played from its window without any of these. */
export const OPTIONAL_PARTS = ["tracker", "tokenMenu", "map", "stage", "sound"] as const;
export type OptionalPart = (typeof OPTIONAL_PARTS)[number];

export interface Failure {
  readonly part: OptionalPart;
  readonly error: string;
}

const failed = new Map<OptionalPart, Failure>();

/** The first failure of each part in this browser, for the self-check's report. */
export function failures(): Failure[] {
  return [...failed.values()];
}

export function hasFailed(part: OptionalPart): boolean {
  return failed.has(part);
}

/** Runs some work of an optional part, which may be async. It never throws, and its promise never rejects. */
export async function guard(part: OptionalPart, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    reportFailure(part, error);
  }
}

/** A listener or hook that runs under the guard. */
export function guarded<Args extends unknown[]>(
  part: OptionalPart,
  work: (...args: Args) => unknown,
): (...args: Args) => void {
  return (...args) => void guard(part, () => work(...args));
}

/** For a caller that has caught the error itself. A part that fails at every redraw is reported only once. */
export function reportFailure(part: OptionalPart, error: unknown): void {
  if (failed.has(part)) return;
  failed.set(part, { part, error: String(error) });
  console.warn(`Staredown: the optional part "${part}" failed.`, error);
  // Parts register during `init`, when Foundry has neither its notifications nor its language.
  if (game.ready) tellGm(part);
  else Hooks.once("ready", () => tellGm(part));
}

function tellGm(part: OptionalPart): void {
  if (!game.user.isGM) return;
  ui.notifications.warn(t("Guard.failed", { part: t(`Guard.part.${part}`) }), { permanent: true });
}
