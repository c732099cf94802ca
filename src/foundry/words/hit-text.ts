import type { HostHit } from "../../referee/model/host-hits";
import { t } from "../base/i18n";

/** What a card says of a hit, besides the report's own "damage to apply". */
export function hitText({ state, shooter, victim, multiplier }: HostHit): string {
  const names = { name: shooter.name || t("Report.someone"), victim: victim.name || t("Report.someone") };
  switch (state.kind) {
    case "asked":
      if (multiplier === 1) return t("Host.roll", names);
      return multiplier === 2 ? t("Host.rollDouble", names) : t("Host.rollTimes", { ...names, multiplier });
    case "applied":
      return t("Host.applied", { ...names, total: state.total });
    case "applying":
    case "undoing":
      return state.unknown ? t(`Host.Unknown.${state.kind}`, { ...names, total: state.total }) : "";
    case "told":
    case "ready":
    case "void":
      return "";
  }
}
