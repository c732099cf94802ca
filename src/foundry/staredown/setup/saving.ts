import * as v from "valibot";
import { LIMITS } from "../../../referee/model/limits";
import { StandOff } from "../../../referee/model/prepared";
import { randomId } from "../../../referee/ports/chance";
import { sealStandOff, unsealStandOff } from "../../../referee/secrets/prepared";
import { Vault } from "../../../referee/secrets/vault";
import { t } from "../../base/i18n";
import { tellRefusal } from "../../base/notify";
import { chance } from "../../ports/browser";
import { allPrepared, findPrepared, type Readable, storePrepared } from "../../ports/prepared";
import { tab } from "../../session/session";
import { world } from "../../session/world";
import { type Draft, heldBy } from "./draft";
import { sceneOfPlan } from "./starting";

/** Only a GM's tab has keys. */
function vault(): Vault | undefined {
  const keyring = tab().referee?.keyring;
  return keyring && new Vault(keyring, chance);
}

/** What it is called unless the GM types a name: after its scene, with a number if need be. */
export function usualName(draft: Draft, standOff: StandOff): string {
  const scene = game.scenes.get(sceneOfPlan(standOff) ?? "")?.name.trim() || t("Prepared.usualName");
  const name = scene.slice(0, LIMITS.nameLength / 2);
  let free = name;
  for (let number = 2; isTaken(draft, free); number++) free = t("Prepared.numbered", { name, number });
  return free;
}

function isTaken({ prepared }: Draft, name: string): boolean {
  const found = findPrepared(name);
  return found !== undefined && found.id !== prepared;
}

/** Why a draft that could be started cannot be saved, or else empty. */
export function barToSaving(draft: Draft): string {
  const name = draft.text("name");
  if (isTaken(draft, name)) return t("Prepared.nameTaken", { name });
  const others = allPrepared().filter(({ id }) => id !== draft.prepared);
  return others.length >= LIMITS.prepared ? t("Prepared.tooMany", { most: LIMITS.prepared }) : "";
}

export async function save(draft: Draft): Promise<void> {
  const [sealer, plan] = [vault(), v.safeParse(StandOff, draft.standOff())];
  if (!sealer) return tellRefusal("gmOnly");
  if (!plan.success) return tellRefusal("malformed");
  // A second press that comes before the first is answered must not make a second one.
  const id = (draft.prepared ??= randomId(chance));
  const found = findPrepared(id);
  const before = found?.state === "ok" ? found : undefined;
  const name = draft.text("name") || usualName(draft, plan.output);
  draft.fields.name = name;
  const seal = sealStandOff(sealer, id, plan.output, before?.seal ?? null);
  const snapshot = draft.snapshot();
  const prepared = { name, scene: sceneOfPlan(plan.output), trap: before?.trap ?? "unset", seal };
  if (await storePrepared(id, prepared)) draft.saved = snapshot;
}

/** Its plan, for the tokens that are there today, or why it cannot be read. */
export function unseal({ id, seal }: Readable): StandOff | "locked" | "damaged" {
  const sealer = vault();
  if (!sealer || !tab().referee?.keyring.names().includes(seal.key)) return "locked";
  const standOff = unsealStandOff(sealer, id, seal);
  return standOff ? recast(standOff) : "damaged";
}

/** A linked actor whose token was deleted and placed again on that scene is the same person. */
function recast(standOff: StandOff): StandOff {
  const today = (uuid: string): string => {
    const person = standOff.people.find((someone) => someone.uuid === uuid)?.person;
    if (!person || world.figure(uuid)) return uuid;
    return world.tokensOf(person).find((token) => world.sceneOf(token) === world.sceneOf(uuid)) ?? uuid;
  };
  return {
    ...standOff,
    people: standOff.people.map((someone) => ({ ...someone, uuid: today(someone.uuid) })),
    entrants: standOff.entrants.map((entrant) => {
      const held = heldBy(entrant);
      return { ...entrant, uuid: today(entrant.uuid), hostage: held ? { uuid: today(held) } : entrant.hostage };
    }),
  };
}
