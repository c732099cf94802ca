import { isRunning } from "../../../referee/model/staredown";
import { t } from "../../base/i18n";
import { records } from "../../session/session";
import { confirm } from "../../ui/confirm";
import { showsGmTools } from "../../base/own-screen";

/** Whether an encounter was made only for staredowns that are over, and has not since become a fight. */
export function canClearAway(combat: string): boolean {
  const { madeForStaredown, staredowns } = records().encounterOrEmpty(combat);
  const isIdle = game.combats.get(combat)?.round === 0 && !staredowns.some(isRunning);
  if (!showsGmTools() || !madeForStaredown || !isIdle) return false;
  return ![...records().openCards(), ...records().waitingCards()].some(({ body }) => body.combat === combat);
}

export async function clearAway(combat: string, clicked: Element): Promise<void> {
  // A staredown may have begun in it while the question was open.
  if ((await confirm(t("ClearAway.question"), clicked)) && canClearAway(combat))
    await game.combats.get(combat)?.delete();
}
