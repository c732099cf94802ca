import type { TabPorts } from "../../referee/ports/ports";
import type { Records } from "../../referee/storage/records";
import type { Staredown } from "../../referee/model/staredown";
import { Tab } from "../../referee/tab";
import { tellAlert, tellRefusal } from "../base/notify";
import { SOCKET_CHANNEL } from "../base/package";
import { chance, clock, slot } from "../ports/browser";
import { store } from "../ports/record-store";
import { world } from "../ports/world";
import { changed } from "../base/changes";
import { behindCurtain, type Held } from "./curtain";
import { HeldRecords } from "./held-records";
import { LockIns } from "./lock-ins";
import { isSharedScreen } from "../base/own-screen";

let current: Tab | undefined;
let lockIns: LockIns | undefined;
let heldRecords: Records | undefined;

/** This browser tab's part in the game. It can be read from `setup` on, and sends from `ready` on. */
export function tab(): Tab {
  return (current ??= newTab());
}

function newTab(): Tab {
  const ports: TabPorts = {
    user: {
      id: game.user.id,
      // A GM can be made a player in mid-game.
      get gm() {
        return game.user.isGM;
      },
    },
    world,
    store,
    chance,
    clock,
    outbox: slot(sessionStorage, "outbox"),
    socket: { emit: (envelope, recipients) => game.socket.emit(SOCKET_CHANNEL, envelope, { recipients }) },
    fetchMissed: async () => (await import("../ports/missed")).fetchMissed(),
    waitingChanged: () => changed({ kind: "outbox" }),
    alert: tellAlert,
    refused: tellRefusal,
    viewChanged: (address) => (address.kind === "card" ? changed(address) : recordChanged(address.id)),
  };
  return new Tab(ports, async (records, messenger) =>
    (await import("../ports/referee")).makeReferee(ports, records, messenger),
  );
}

/** Tells the screens of a change to an encounter's record or its private view. */
export function recordChanged(combat: string): void {
  (lockIns ??= new LockIns(tab().views)).report(combat);
}

/** The public records as they are, for whatever acts on them: macros, hooks and the stage itself. */
export function latestRecords(): Records {
  return tab().views.records;
}

/** The public records as this user's screens show them, which is without any news that their stage has yet to tell. */
export function records(): Records {
  return behindCurtain().length === 0 ? latestRecords() : (heldRecords ??= new HeldRecords(latestRecords()));
}

/** What this user knows in private of a staredown that `records` gave. */
export function knownOf(combat: string, staredown: Staredown): Held["known"] {
  if (isSharedScreen()) return { keyMissing: false, own: {} };
  const held = behindCurtain().find((one) => one.staredown.id === staredown.id);
  return held?.known ?? tab().views.ofStaredown(combat, staredown);
}
