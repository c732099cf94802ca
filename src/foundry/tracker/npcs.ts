import { isMidAction } from "../../referee/storage/round-queries";
import { records } from "../session/session";
import type { Figure } from "../../referee/model/figure";
import type { Order, Placed } from "./order";

export function isPlayers({ owners, stats }: Figure): boolean {
  return owners.length > 0 || stats?.pc === true;
}

/** The NPCs who have yet to act, are still fighting, and are neither waiting on a card nor in a staredown. */
export function idleNpcs(combat: string, order: Order | null): Placed[] {
  return (order?.placed ?? []).filter(({ figure, acted }) => {
    if (isPlayers(figure) || acted || figure.defeated || figure.surrendered) return false;
    return !isMidAction(records(), combat, figure.uuid) && !records().staredownOf(figure.uuid);
  });
}
