import type { PastTurn, Portrait } from "../../referee/model/staredown";
import type { Manoeuvre } from "../../rules/staredown/actions";
import type { Stakes } from "../../rules/staredown/stakes";
import { isStageDirection } from "../../rules/staredown/stock-remarks";
import { tellKey } from "../../rules/staredown/tells";
import { t } from "../base/i18n";

export type Named = readonly { readonly id: string; readonly name: string }[];

export function nameIn(cast: Named, id: string | undefined): string {
  return cast.find((who) => who.id === id)?.name ?? t("Told.someone");
}

/** What someone said at a reveal, as plain text. An NPC's stock remark is in this reader's language. */
export function lineOf(reveal: Pick<PastTurn, "threats" | "lines" | "remarks">, id: string, cast: Named): string {
  const remark = reveal.remarks[id];
  if (!remark) return reveal.lines[id] ?? "";
  return t(`Remark.${remark}`, { target: nameIn(cast, reveal.threats[id]?.target) });
}

/** An animal's remark describes it, so it is shown as stage direction and not as speech. */
export function isAside(reveal: Pick<PastTurn, "remarks">, id: string): boolean {
  return isStageDirection(reveal.remarks[id] ?? "");
}

/** The stock line of stage direction that someone's tell is on this turn, in this reader's language. */
export function tellText(who: Portrait, tell: Manoeuvre, turn: number, stakes: Stakes): string {
  return t(`TellLine.${tellKey(who, tell, turn, stakes)}`);
}
