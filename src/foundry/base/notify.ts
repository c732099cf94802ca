import type { Alert } from "../../referee/ports/ports";
import type { Refusal } from "../../referee/model/refusal";
import { LIMITS } from "../../referee/model/limits";
import { t } from "./i18n";

/** These last until the GM dismisses them, and are shown once. */
const GRAVE: readonly Alert[] = ["noSenderId", "misdelivered", "stale", "keysNotKept", "worldRestored"];
const shown = new Set<Alert>();

export function refusalText(refusal: Refusal): string {
  return t(`Refusal.${refusal}`, LIMITS);
}

export function tellRefusal(refusal: Refusal): void {
  ui.notifications.warn(refusalText(refusal));
}

export function tellAlert(alert: Alert, cause?: unknown): void {
  if (shown.has(alert)) return;
  const permanent = GRAVE.includes(alert);
  if (permanent) shown.add(alert);
  if (cause) console.warn(t(`Alert.${alert}`), cause);
  ui.notifications.warn(t(`Alert.${alert}`), { permanent });
}
