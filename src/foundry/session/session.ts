import type { TabPorts } from "../../referee/ports/ports";
import type { Records } from "../../referee/storage/records";
import { Tab } from "../../referee/tab";
import { tellAlert, tellRefusal } from "../base/notify";
import { SOCKET_CHANNEL } from "../base/package";
import { chance, clock, slot } from "../ports/browser";
import { store } from "../ports/record-store";
import { world } from "../ports/world";
import { changed } from "../base/changes";

let current: Tab | undefined;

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
    viewChanged: changed,
  };
  return new Tab(ports, async (records, messenger) =>
    (await import("../ports/referee")).makeReferee(ports, records, messenger),
  );
}

/** The public records, as this browser has them. */
export function records(): Records {
  return tab().views.records;
}
