import type { Encounter, Staredown } from "../../referee/model/staredown";
import { inStaredown } from "../../referee/model/staredown-questions";
import { upgrade } from "../../referee/storage/migrations";
import { uuidOf } from "../api/people";
import { type ApiView, viewOf } from "../api/view";
import { personOf } from "../base/people";
import type { Who } from "../hotbar/who";
import { recordOn } from "../ports/record-store";
import { ifAwake } from "./wake";

/** The one call that gives no promise. Until the rest is there it reads what is stored, and knows nothing private. */
export function view(who: Who): ApiView | null {
  const rest = ifAwake();
  if (rest) return rest.calls.view(who);
  const uuid = uuidOf(who);
  const staredown = game.combats.contents.flatMap(storedOn).find((one) => inStaredown(one, uuid, personOf(uuid)));
  return staredown ? viewOf(staredown, {}, who) : null;
}

function storedOn(combat: Combat): Staredown[] {
  const record = recordOn(combat);
  const stored = record?.tags.includes("running") && upgrade("encounter", record.text);
  // A referee wrote it. The schemas that would check it come with the rest.
  return stored && stored.state === "ok" ? (stored.data.body as Encounter).staredowns : [];
}
