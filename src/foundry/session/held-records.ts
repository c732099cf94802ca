import { type Encounter, inStaredown, isRunning, type Staredown } from "../../referee/model/staredown";
import { Records } from "../../referee/storage/records";
import { personOf } from "../base/people";
import { behindCurtain } from "./curtain";

/** The records without the news that is behind the curtain. Every query reads through `encounter` and `card`. */
export class HeldRecords extends Records {
  constructor(private readonly latest: Records) {
    super(latest.store, personOf);
  }

  override encounter(id: string): ReturnType<Records["encounter"]> {
    const record = this.latest.encounter(id);
    return record.state === "ok" ? { ...record, body: asLastSeen(record.body) } : record;
  }

  override card(id: string): ReturnType<Records["card"]> {
    return behindCurtain().some(({ messages }) => messages.has(id)) ? { state: "gone" } : this.latest.card(id);
  }

  // The index follows what is stored, so it no longer lists a staredown that has just ended, or those who were in it.

  override runningEncounters(): ReturnType<Records["runningEncounters"]> {
    const held = behindCurtain().flatMap(({ combat, staredown }) => (isRunning(staredown) ? [combat] : []));
    const ids = new Set([...this.latest.runningEncounters().map(({ id }) => id), ...held]);
    return [...ids].flatMap((id) => {
      const record = this.encounter(id);
      return record.state === "ok" ? [{ ...record, id }] : [];
    });
  }

  override staredownOf(uuid: string): ReturnType<Records["staredownOf"]> {
    const held = behindCurtain().find(({ staredown }) => inStaredown(staredown, uuid, personOf(uuid)));
    return held ? { combat: held.combat, staredown: held.staredown } : super.staredownOf(uuid);
  }
}

function asLastSeen(encounter: Encounter): Encounter {
  const shown = (latest: Staredown): Staredown =>
    behindCurtain().find(({ staredown }) => staredown.id === latest.id)?.staredown ?? latest;
  return { ...encounter, staredowns: encounter.staredowns.map(shown) };
}
