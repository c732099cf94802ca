import { expect, test } from "vitest";
import { chatCards, showTab, windowTitled } from "../support/foundry";
import { call } from "../support/host";
import { bankWorld, control, openBank, shows } from "../support/staredown";

test("with no scene, the GM is asked to save the code, and before a volley wounds the directory's own NPC", async () => {
  const { gm } = await openBank([], { world: { actors: bankWorld().actors } });
  const [vera, lenny] = await gm.evaluate(async () => {
    const cast = ["Vera", "Lenny"].map((name) => game.actors.find((actor) => actor.name.startsWith(name)));
    await cast[1].update({ "system.storyPoints": 0 });
    return cast.map(({ uuid }) => uuid);
  });
  await call(gm, "start", [
    { who: vera, modifier: 60 },
    { who: lenny, modifier: 30, temperament: null },
  ]);
  await showTab(gm, "chat");
  const opening = chatCards(gm).first();
  await shows(opening, "Save its recovery code");
  await control(opening, "Save the code").click();
  await control(windowTitled(gm, "Recovery code"), "Copy the code").click();
  await expect.poll(() => opening.getByText("Save its recovery code").count()).toBe(0);

  for (const action of ["defensive", "attack"]) {
    await call(gm, "declare", vera, { action });
    await call(gm, "declare", lenny, { action: "defensive" });
  }
  await shows(chatCards(gm).last(), "This is the directory's own Lenny");
  const vitals = await gm.evaluate((uuid) => fromUuidSync(uuid).system.vitals, lenny);
  expect([vitals.lethal, ...Object.values(vitals.lost)].filter(Boolean)).toEqual([]);
});
