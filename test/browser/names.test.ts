import { expect, test } from "vitest";
import { fighter, yard } from "./support/cards";
import { chatCards, showTab } from "./support/foundry";
import { openSaloon, saloon } from "./support/host";
import { eventually, shows, start, threaten } from "./support/staredown";
import { idOf, openTable } from "./support/table";

const changeScene = (gm, how, data) =>
  gm.evaluate(
    ([method, all]) => game.scenes.active[method]("Token", all).then(() => {}),
    [`${how}EmbeddedDocuments`, data],
  );

test("in another system goblins and strangers keep their numbers, and a newcomer gets one that nobody has had", async () => {
  const world = saloon();
  const token = (id, name) => ({ _id: idOf(id), name, actorId: idOf("Mags"), actorLink: false });
  const goblins = ["First", "Second", "Third", "Fourth"].map((id) => token(id, "Goblin"));
  const thugs = [token("Plain", "Thug"), token("Other", "Thug"), token("Counted", "Thug (2)")];
  const masked = ["Baron", "Count", "Duke"].map((name) => token(name, name));
  world.scenes[0].tokens.push(...goblins, ...thugs, ...masked);
  const { table, gm } = await openSaloon([], { world });
  await gm.evaluate(() => {
    const get = function () {
      return !["Baron", "Count", "Duke"].includes(this.name);
    };
    Object.defineProperty(CONFIG.Token.documentClass.prototype, "playersCanSeeName", { get });
  });

  await changeScene(gm, "delete", ["First", "Fourth", "Baron"].map(idOf));
  await eventually(() => table.server.writes.filter(({ type }) => type === "Token").length).toBe(2);
  await gm.evaluate(
    (data) => game.scenes.active.createEmbeddedDocuments("Token", [data], { keepId: true }).then(() => {}),
    token("Fifth", "Goblin"),
  );
  await showTab(gm, "chat");
  const cast = ["Second", "Third", "Fifth", "Plain", "Other", "Counted", "Count", "Duke"];
  await start(gm, Object.fromEntries(cast.map((id) => [id, { temperament: null }])));
  for (const name of [
    "Goblin (2)",
    "Goblin (3)",
    "Goblin (5)",
    "Thug (1)",
    "Thug (2)",
    "Thug (3)",
    "Stranger 2",
    "Stranger 3",
  ])
    await shows(chatCards(gm), name);
});

test("tokens follow a renamed actor, level guards are listed in order, and a tick covers no number", async () => {
  const world = yard(fighter("Unnamed", { tokens: ["Zed", "Max", "Abe", "Boss"] }));
  for (const token of world.scenes[0].tokens.slice(0, 3)) token.name = "Unnamed";
  world.scenes[0]._id = idOf("Bank");
  world.actors[0].prototypeToken = { name: "Unnamed" };
  const table = await openTable({ world });
  const gm = await table.join("Gamemaster", { viewport: { width: 1366, height: 768 } });
  await gm.evaluate(() => game.actors.contents[0].update({ name: "Guard" }).then(() => {}));
  await eventually(() => gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name))).toEqual([
    "Guard",
    "Guard",
    "Guard",
    "Boss",
  ]);
  expect(table.server.documents.Actor[0].prototypeToken.name).toBe("Guard");

  const tracker = await showTab(gm, "combat");
  await start(gm, Object.fromEntries(["Max", "Abe", "Zed"].map((id) => [id, { temperament: null }])));
  await eventually(async () =>
    (await tracker.locator(".combatant").allInnerTexts()).join().match(/Guard \(\d\)/g),
  ).toEqual(["Guard (1)", "Guard (2)", "Guard (3)"]);

  await threaten(gm, "Max", "Abe");
  const tick = await gm.locator('.sd-label[data-mark="chosen"]').boundingBox();
  const numbers = await Promise.all((await gm.locator(".sd-numbers b").all()).map((one) => one.boundingBox()));
  const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  expect(numbers.map((number) => apart(tick, number) || apart(number, tick))).toEqual([true, true, true]);
});
