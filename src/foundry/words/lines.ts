import type { PastTurn } from "../../referee/model/staredown";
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
