import type { StandOff } from "../../../referee/model/prepared";
import { t } from "../../base/i18n";
import { isSharedScreen } from "../../base/own-screen";
import { findPrepared, type Readable, storePrepared } from "../../ports/prepared";
import { confirm } from "../../ui/confirm";
import { unseal } from "../setup/saving";
import { goTo, runningIn, start, troublesOf } from "../setup/starting";
import { changePrepared } from "../setup/window";

// Each holds ids. A double click, or a script that runs in every browser, comes here several times in a moment.
const starting = new Set<string>();
const askingForKey = new Set<string>();
const toldUnset = new Set<string>();

/** If someone is not as planned, its set-up opens to say so. If it is running already, the GM is taken to it. */
export function startNow(prepared: Readable): Promise<boolean> {
  return once(prepared, (standOff) => begin(prepared, standOff));
}

/** It is noted as sprung first, so that whoever walks in next finds it spent, even after the staredown has ended. */
export async function springTrap(id: string): Promise<void> {
  const prepared = findPrepared(id);
  if (prepared?.state !== "ok") return;
  if (prepared.trap === "set") {
    await once(prepared, async (standOff) => {
      // Its set-up would open, and show every Defence to the room.
      if (isSharedScreen() && troublesOf(standOff).size > 0) return false;
      return (await storePrepared(id, { ...prepared, trap: "sprung" })) && begin(prepared, standOff);
    });
  } else if (prepared.trap === "unset" && !toldUnset.has(id) && !isSharedScreen()) {
    toldUnset.add(id);
    ui.notifications.warn(foundry.utils.escapeHTML(t("Prepared.notSet", { name: prepared.name })));
  }
}

export function change(prepared: Readable): void {
  const standOff = opened(prepared);
  if (standOff) changePrepared(prepared.id, prepared.name, standOff);
}

async function once(prepared: Readable, act: (standOff: StandOff) => Promise<boolean>): Promise<boolean> {
  const standOff = starting.has(prepared.id) ? null : opened(prepared);
  if (!standOff) return false;
  starting.add(prepared.id);
  return act(standOff).finally(() => starting.delete(prepared.id));
}

async function begin({ id, name }: Readable, standOff: StandOff): Promise<boolean> {
  const combat = game.combats.get(runningIn(standOff) ?? "");
  if (combat) {
    await goTo(standOff);
    if (!combat.active) await combat.activate();
    return true;
  }
  if (troublesOf(standOff).size === 0) return start(standOff);
  changePrepared(id, name, standOff);
  return false;
}

/** Null if it cannot be read, and the GM is told why. */
function opened(prepared: Readable): StandOff | null {
  const standOff = unseal(prepared);
  if (standOff === "locked") void askForKey(prepared);
  else if (standOff === "damaged") ui.notifications.warn(t("Prepared.damaged"));
  else return standOff;
  return null;
}

async function askForKey({ id, name }: Readable): Promise<void> {
  if (askingForKey.has(id)) return;
  askingForKey.add(id);
  const entersCode = await confirm(t("Prepared.locked", { name })).finally(() => askingForKey.delete(id));
  if (entersCode) (await import("../../settings/recovery")).openRecovery();
}
