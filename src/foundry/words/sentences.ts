import type { FinalOutcome } from "../../referee/model/staredown-outcomes";
import type { Account, OwnHunch } from "../../referee/secrets/own-view";
import type { Action } from "../../rules/staredown/actions";
import { listed, t } from "../base/i18n";
import { type Named, nameIn } from "./lines";

const labelOf = (action: Action | null): string => (action ? t(`Choice.${action}.label`) : "");

/** Two entries, in the second person: what you did, and what was done to you. */
export function accountText(account: Account, cast: Named): [did: string, suffered: string] {
  const { pressure, regained, rattled, rattledByAlly, pressedBy } = account;
  const lost = account.lost - rattled - rattledByAlly;
  const words = {
    own: labelOf(account.manoeuvre),
    theirs: labelOf(account.against),
    target: nameIn(cast, account.target),
  };
  const did = [t(`Told.outcome.${account.outcome}`, words)];
  if (pressure > 0) did.push(t("Told.pressure", { ...words, points: pressure }));
  if (account.rattles) did.push(t("Told.rattles", words));
  if (regained > 0) did.push(t("Told.regained", { points: regained }));

  const by = listed(
    pressedBy.map(({ id, action }) => t("Told.move", { name: nameIn(cast, id), action: labelOf(action) })),
  );
  const suffered = [
    lost > 0 && t("Told.lost", { by, points: lost }),
    rattled > 0 && t("Told.rattled", { points: rattled }),
    rattledByAlly > 0 && t("Told.rattledByAlly", { points: rattledByAlly }),
  ].filter(Boolean);
  const unhurt = pressedBy.length > 0 ? t("Told.unshaken", { by }) : t("Told.untouched");
  return [did.join(" "), suffered.join(" ") || unhurt];
}

export function hunchText({ about, answer }: OwnHunch, cast: Named): string {
  return t(`Told.hunch.${answer}`, { name: nameIn(cast, about) });
}

/** How it ended for one participant, and then for their hostage if they held one. */
export function outcomeText({ name, fate, shot, hitBy, hostage }: FinalOutcome, cast: Named): string[] {
  const words = { name, by: listed(hitBy.map((id) => nameIn(cast, id))) };
  const isUnhurtShooter = fate === "standing" && shot !== null;
  const own = [isUnhurtShooter ? "" : t(`Told.fate.${fate}`, words)];
  if (fate !== "hit" && hitBy.length > 0) own.push(t("Told.hitAnyway", words));
  if (shot) own.push(isUnhurtShooter ? t(`Told.unhurt.${shot}`, words) : t(`Told.shot.${shot}`, words));
  const told = own.filter(Boolean).join(" ");
  return hostage ? [told, t(`Told.hostage.${hostage.fate}`, { name: hostage.name, holder: name })] : [told];
}

/** "13 → 9 → 0", which is one line of the chart in words. */
export function courseText(run: readonly (number | null)[] = []): string {
  return run.filter((defence) => defence !== null).join(" → ");
}
