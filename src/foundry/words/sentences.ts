import type { Deal, Leverage } from "../../referee/model/staredown-moments";
import type { DemandOutcome, FinalOutcome } from "../../referee/model/staredown-outcomes";
import type { Account, OwnHunch } from "../../referee/secrets/own-view";
import type { Action } from "../../rules/staredown/actions";
import type { Stakes } from "../../rules/staredown/stakes";
import { inSentences, listed, t } from "../base/i18n";
import { type Named, nameIn } from "./lines";
import { worded, type Wording, wordingOf } from "./wording";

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
  if (pressure > 0) did.push(t("Told.pressure", { ...words, count: pressure }));
  if (account.rattles) did.push(t("Told.rattles", words));
  if (regained > 0) did.push(t("Told.regained", { count: regained }));

  const by = pressedBy.map(({ id, action }) => t("Told.move", { name: nameIn(cast, id), action: labelOf(action) }));
  const suffered = [
    lost > 0 && t("Told.lost", { by, count: lost }),
    rattled > 0 && t("Told.rattled", { count: rattled }),
    rattledByAlly > 0 && t("Told.rattledByAlly", { count: rattledByAlly }),
  ];
  const unhurt = pressedBy.length > 0 ? t("Told.unshaken", { names: by }) : t("Told.untouched");
  return [inSentences(did), inSentences(suffered) || unhurt];
}

export function hunchText({ about, answer }: OwnHunch, cast: Named): string {
  return t(`Told.hunch.${answer}`, { name: nameIn(cast, about) });
}

export function playedText(name: string, leverage: Leverage | undefined): string {
  if (!leverage?.name) return t("Told.plays", { name });
  return t(leverage.source === "friend" ? "Told.playsFriend" : "Told.playsNamed", { name, what: leverage.name });
}

/** What the sentences of an ending depend on. A closing card's report is one. */
export interface Close {
  readonly stakes: Stakes;
  readonly deal: Deal | null;
}

/** How it ended for one participant, and then for their hostage. Their fate is left out if it `isTold` already. */
export function outcomeText(outcome: FinalOutcome, cast: Named, { stakes, deal }: Close, isTold = false): string[] {
  const { name, fate, shot, hitBy } = outcome;
  const wording = wordingOf(stakes, [outcome]);
  const words = { name, by: listed(hitBy.map((id) => nameIn(cast, id))) };
  const keys: string[] = [];
  if (fate === "standing" && shot) keys.push(`Told.unhurt.${shot}`);
  else if (fate === "standing" && deal) keys.push("Told.agrees");
  else if (!isTold) keys.push(`Told.fate.${fate}`);
  if (fate !== "hit" && hitBy.length > 0) keys.push("Told.hitAnyway");
  if (fate !== "standing" && shot) keys.push(`Told.shot.${shot}`);
  const own = inSentences(keys.map((key) => worded(wording, key, words)));
  return [own, ...hostageText(outcome, wording)].filter(Boolean);
}

export function hostageText({ name: holder, hostage }: FinalOutcome, wording: Wording): string[] {
  return hostage ? [worded(wording, `Told.hostage.${hostage.fate}`, { name: hostage.name, holder })] : [];
}

type Sided = readonly Pick<FinalOutcome, "id" | "name" | "side">[];

/** What a side wants, and once it is over, how that came out. A side is called after its first member. */
export function demandText({ side, words, verdict }: DemandOutcome, cast: Sided, deal: Deal | null = null): string {
  const members = cast.filter((who) => who.side === side);
  const how = deal && verdict === "open" ? "bargained" : (verdict ?? "made");
  return t(`Told.demand.${how}.${members.length > 1 ? "side" : "person"}`, {
    name: nameIn(members, members[0]?.id),
    words,
  });
}

/** The terms of the deal if there was one, and then each demand, with the one that stands first. */
export function endingText(ending: { demands: readonly DemandOutcome[]; deal: Deal | null; cast: Sided }): string[] {
  const { demands, deal, cast } = ending;
  const stands = ({ verdict }: DemandOutcome): number => Number(verdict === "stands");
  const verdicts = demands.toSorted((a, b) => stands(b) - stands(a)).map((demand) => demandText(demand, cast, deal));
  return deal ? [t("Told.deal", { name: nameIn(cast, deal.by), terms: deal.terms }), ...verdicts] : verdicts;
}

/** "13 → 9 → 0", which is one line of the chart in words. */
export function courseText(run: readonly (number | null)[] = []): string {
  return run.filter((defence) => defence !== null).join(" → ");
}
