import type { Staredown } from "../../referee/model/staredown";
import { decodeEncounter } from "../../referee/storage/encoding";
import { textAtLoad } from "../ports/at-load";

/** An encounter's staredowns as they were when this page had loaded. None of that is news. */
export function staredownsAtLoad(combat: string): readonly Staredown[] {
  const record = decodeEncounter(textAtLoad(combat));
  return record.state === "ok" ? record.body.staredowns : [];
}
