import { updateTokensOf } from "../base/people";
import { dataOf } from "./actors";

/** By uuid, the names that actors had when this user began to rename them. */
const formerNames = new Map<string, string>();

/** Cards go by a token's name, which Foundry copies from the actor only once. One that has a name of its own keeps it. */
export function renameTokensWithActors(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const { name } = changes;
    if (!name || name === actor.name || !dataOf(actor)) return;
    formerNames.set(actor.uuid, actor.name);
    if (actor.isToken || actor.prototypeToken.name !== actor.name) return;
    foundry.utils.mergeObject(changes, { prototypeToken: { name } }, { overwrite: false });
  });

  Hooks.on("updateActor", (actor) => {
    const former = formerNames.get(actor.uuid);
    if (former === undefined || former === actor.name) return;
    formerNames.delete(actor.uuid);
    updateTokensOf(actor, ({ name }) => name === former, { name: actor.name });
  });
}
