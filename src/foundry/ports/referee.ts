import type { Messenger } from "../../referee/client/messenger";
import type { TabPorts } from "../../referee/ports/ports";
import { Referee } from "../../referee/server/referee";
import type { Records } from "../../referee/storage/records";
import { migrateWorld } from "../data/migration";
import { PACKAGE_ID } from "../base/package";
import { slot } from "./browser";
import { noteKeyNames } from "./key-names";
import { oldFlagSaves } from "./old-flags";
import { writer } from "./writer";

/** Only a GM's browser loads this file, and with it the command handlers and the cipher. */
export function makeReferee(ports: TabPorts, records: Records, messenger: Messenger): Referee {
  return new Referee(
    {
      ...ports,
      writer,
      keys: slot(localStorage, "keys"),
      claim: async (term) => void (await game.settings.set(PACKAGE_ID, "referee", term)),
      keysAdded: (names) => void noteKeyNames(names, records.keyNames()),
      migrate: (mayGoOn) => migrateWorld(mayGoOn, oldFlagSaves()),
    },
    records,
    messenger,
  );
}
