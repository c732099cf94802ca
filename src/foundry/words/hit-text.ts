import { afterArmour, type HostHit, sharesVictim } from "../../referee/model/host-hits";
import { sum } from "../../rules/lists";
import { inSentences, t } from "../base/i18n";

/** What a card says of a hit, besides the report's own "damage to apply". */
export function hitText(hit: HostHit, all: readonly HostHit[]): string {
  const text = stateText(hit);
  if (!text || hit.state.kind === "asked" || !sharesVictim(hit, all)) return text;
  return inSentences([t("Host.hitBy", { name: hit.shooter.name || t("Report.someone") }), text]);
}

function stateText({ state, shooter, victim, multiplier, armour }: HostHit): string {
  const names = { name: shooter.name || t("Report.someone"), victim: victim.name || t("Report.someone") };
  switch (state.kind) {
    case "asked":
      if (multiplier === 1) return t("Host.roll", names);
      return multiplier === 2 ? t("Host.rollDouble", names) : t("Host.rollTimes", { ...names, multiplier });
    case "applied": {
      // A host may take more or less than it is asked to. If it took all there was, the amount would tell how much that was.
      const tookAll = state.left?.[0] === 0;
      const total = tookAll ? afterArmour(state.total, armour) : sum(state.lost);
      const amounts = { ...names, count: total, rolled: state.total };
      return total === state.total ? t("Host.applied", amounts) : t("Host.appliedOther", amounts);
    }
    case "applying":
    case "undoing":
      return state.unknown ? t(`Host.Unknown.${state.kind}`, { ...names, count: state.total }) : "";
    case "told":
    case "ready":
    case "void":
      return "";
  }
}
