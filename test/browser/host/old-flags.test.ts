import { expect, test } from "vitest";
import { chatCards, showTab } from "../support/foundry";
import { openSaloon, profileFlags, saloon } from "../support/host";
import { click } from "../support/pages";
import { eventually, refereeIsIdle, uuidOf } from "../support/staredown";
import { idOf, userId } from "../support/table";

const TERM = "089egvzvXMz8b";
const MAGS = `${uuidOf("Mags")}.Actor.${idOf("Mags")}`;

test("what format 2 left on a host's actors is cleared away, and an old hit's Undo gives back what it took", async () => {
  const change = idOf("change");
  const left = (actor) => ({
    hits: { [change]: { before: [4, 0], after: [0, 0] } },
    hitPoints: { mark: [actor, TERM, "x"], counts: { [TERM]: { actor, pools: [0, 0], after: "x" } } },
    copies: { [TERM]: { actor } },
  });
  const profile = profileFlags({ hitPoints: "@hp" });
  const world = saloon({
    Vera: { flags: { staredown: { ...left("Vera"), weapon: "kept" } } },
    Mags: { flags: profile },
  });
  world.scenes[0].tokens[1].delta = { system: { hp: { value: 0 } }, flags: { staredown: left(MAGS) } };
  const hit = {
    ...{ phase: idOf("phase"), by: "p1", multiplier: 2, byHand: false, state: { kind: "applied", total: 18, change } },
    ...{ shooter: { uuid: uuidOf("Vera"), name: "Vera" }, victim: { uuid: uuidOf("Mags"), actor: MAGS, name: "Mags" } },
  };
  const body = { combat: null, parts: [], report: null, seal: null, hostHarm: {}, hostHits: [hit] };
  const text = JSON.stringify({ format: 2, revision: 2, seen: [], pending: [], body });
  const author = userId("Gamemaster");
  const flags = { staredown: { records: { [TERM]: { text, tags: [] } } } };
  const messages = [{ _id: idOf("volley"), author, _stats: { lastModifiedBy: author }, flags }];
  const { table, gm } = await openSaloon([], { world: { ...world, messages } });
  await refereeIsIdle(gm);

  const { Actor, Scene } = table.server.documents;
  const stored = [Actor[0].flags, Actor[1].flags, Scene[0].tokens[1].delta.flags];
  expect(stored).toEqual([{ staredown: { weapon: "kept" } }, profile, { staredown: {} }]);
  await showTab(gm, "chat");
  await click(chatCards(gm), "Undo the damage to Mags");
  await eventually(() => gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, MAGS)).toBe(4);
});
