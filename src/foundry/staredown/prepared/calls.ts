import * as v from "valibot";
import { Id } from "../../../referee/model/schemas";
import { t } from "../../base/i18n";
import { tellRefusal } from "../../base/notify";
import { SOCKET_CHANNEL } from "../../base/package";
import { findPrepared, type Readable } from "../../ports/prepared";

/** A player's browser has no key, so it tells the GMs that a trap went off. Anyone may: it counts only if one is set. */
const Tripped = v.object({ spring: Id });

/** Only a GM's browser needs the cipher and the set-up. */
const starter = (): Promise<typeof import("./start")> => import("./start");

export function hearTrap(payload: unknown): void {
  if (game.user.isGM && v.is(Tripped, payload)) void starter().then(({ springTrap }) => springTrap(payload.spring));
}

/** True if it is running. Otherwise the user is told why not. */
export async function startPrepared(nameOrId: unknown): Promise<boolean> {
  if (!game.user.isGM) tellRefusal("gmOnly");
  const prepared = game.user.isGM ? needPrepared(nameOrId) : null;
  return prepared !== null && (await starter()).startNow(prepared);
}

/** For a script that may run in one player's browser, or in every browser at once. It tells a player nothing. */
export async function spring(nameOrId: unknown): Promise<void> {
  if (game.user.isGM) {
    const prepared = needPrepared(nameOrId);
    if (prepared) await (await starter()).springTrap(prepared.id);
    return;
  }
  const id = findPrepared(String(nameOrId))?.id;
  const recipients = game.users.filter(({ isGM, active }) => isGM && active).map((user) => user.id);
  // An empty list may mean everyone.
  if (id && recipients.length > 0) game.socket.emit(SOCKET_CHANNEL, { spring: id }, { recipients });
}

/** Null once the GM has been told why it cannot be had. */
function needPrepared(nameOrId: unknown): Readable | null {
  const found = findPrepared(String(nameOrId));
  if (found?.state === "ok") return found;
  const why = found ? t(`Prepared.${found.state}`) : t("Prepared.unknown", { name: String(nameOrId) });
  ui.notifications.warn(foundry.utils.escapeHTML(why));
  return null;
}
