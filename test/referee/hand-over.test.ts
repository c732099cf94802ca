import { expect, test } from "vitest";
import { changeConditions, openDuel, SHOT } from "./duel";
import { byHand, wound } from "./staredown/deeds";
import { OK } from "./table";

const isReferee = (seat) => seat.browser.tab.referee.isReferee;
const failing = (kind) => ({ beforeWrite: (_browser, write) => (write.kind === kind ? "failsBefore" : "lands") });

test("with two GM tabs and an assistant, one referees and a hit lands once", async () => {
  const table = await openDuel(["gm2", "gm"]);
  const tabs = [table.as("gm2"), table.gm, await table.join("gm")];
  table.publicDice(5, 5);
  await tabs[0].does(SHOT);
  await table.wait(10_000);
  expect(tabs.map(isReferee)).toEqual([false, false, true]);
  expect(table.figure("finch").stats.vitals).toMatchObject({ lost: { strength: 1, coordination: 1, resolve: 0 } });
});

test("another GM takes over from a frozen referee after three seconds, and it stays deposed when it wakes", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  table.gm.browser.freeze();
  expect(await table.as("ana").act("vera", "offensive")).toBe("unanswered");
  await table.wait(2800);
  expect(isReferee(table.as("gm2"))).toBe(false);
  await table.wait(700);
  expect(table.as("ana").knows("vera").choice).toMatchObject({ action: "offensive" });

  const saved = table.records.encounter(table.combat);
  table.gm.browser.thaw();
  await table.wait(10_000);
  expect([table.gm, table.as("gm2")].map(isReferee)).toEqual([false, true]);
  expect(table.records.encounter(table.combat)).toEqual(saved);
  expect(table.server.clock.isIdle).toBe(true);
});

test("a tab that merely missed an answer does not take over", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  changeConditions(table, {
    copies: ({ message }, to) => (message.type === "reply" && to.user.id === "gm2" ? [] : [0]),
  });
  expect(await table.as("ana").act("vera", "offensive")).toEqual(OK);
  await table.wait(10_000);
  expect(isReferee(table.gm)).toBe(true);
});

test("with no GM Ana is told, and her choice outlasts her own reload and is made when one arrives", async () => {
  const table = await openDuel();
  const ana = table.as("ana");
  await table.gm.leave();
  expect(await ana.act("vera", "tactical")).toBe("unanswered");
  expect(ana.alerts).toEqual(["noGm"]);
  expect(table.server.clock.isIdle).toBe(true);
  await ana.reload();
  await table.join("gm");
  expect(ana.knows("vera").choice).toMatchObject({ action: "tactical" });
  expect(ana.browser.tab.isWaiting).toBe(false);
});

test.each(["saveCard", "addEntry", "enlist"])("a GM who reloads just after %s finishes the shot once", async (kind) => {
  const table = await openDuel();
  await table.addCombat(["lenny"]);
  changeConditions(table, { afterWrite: (browser, write) => write.kind === kind && browser.close() });
  table.publicDice(5, 5, 6, 6);
  expect(await table.gm.send(SHOT)).toBe("unanswered");
  changeConditions(table);
  await table.gm.reload();
  expect(table.gm.browser.tab.isWaiting).toBe(false);
  expect(table.card().parts[0].sides[0].dice).toEqual([5, 5]);
  expect(table.character("finch").current).toMatchObject({ strength: 2, coordination: 2, resolve: 3 });
  expect(table.records.unfinished()).toEqual([]);
});

test("the only GM's connection drops for two seconds, and play goes on with no reload", async () => {
  const table = await openDuel();
  table.gm.browser.disconnect();
  await table.as("ana").act("vera", "offensive");
  await table.wait(2000);
  table.gm.browser.reconnect();
  await table.wait(500);
  expect(table.staredown().locked).toEqual({ [table.idOf("vera")]: "own" });
  expect(table.as("ana").browser.tab.isWaiting).toBe(false);
  expect(table.gm.alerts).toEqual([]);
});

test("a GM who comes back after another has taken over stands by, with what it missed", async () => {
  const table = await openDuel(["gm2", "gm", "ana"]);
  table.gm.browser.disconnect();
  await table.as("ana").act("vera", "offensive");
  await table.wait(5000);
  table.gm.browser.reconnect();
  await table.wait(500);
  expect([table.gm, table.as("gm2")].map(isReferee)).toEqual([false, true]);
  expect(table.gm.views.records.encounter(table.combat)).toEqual(table.records.encounter(table.combat));
});

test("a lone GM who missed an edit plays on, and is offered a reload only when that actor is to be hurt", async () => {
  const table = await openDuel();
  table.gm.browser.disconnect();
  await byHand(table, wound({ presence: 1 }), "finch");
  table.gm.browser.reconnect();
  await table.wait(500);
  expect([await table.as("ana").act("vera", "offensive"), table.gm.alerts]).toEqual([OK, []]);

  table.publicDice(5, 5, 5, 5);
  expect([await table.gm.send(SHOT), table.gm.alerts]).toEqual(["unanswered", ["stale"]]);
  await table.wait(10_000);
  expect([isReferee(table.gm), table.card()]).toEqual([false, undefined]);
  await table.gm.reload();
  expect(table.character("finch").current).toMatchObject({ strength: 2, coordination: 2, presence: 2 });
});

test("a GM who missed a card does not referee until the reload, even with no other GM left", async () => {
  const table = await openDuel(["gm", "gm2", "ana"]);
  table.gm.browser.disconnect();
  await table.as("gm2").does(SHOT);
  await table.as("gm2").leave();
  table.gm.browser.reconnect();
  await table.as("ana").act("vera", "offensive");
  await table.wait(10_000);
  expect([isReferee(table.gm), table.gm.alerts, table.staredown().locked]).toEqual([false, ["stale"], {}]);
  await table.gm.reload();
  expect(table.staredown().locked).toEqual({ [table.idOf("vera")]: "own" });
});

test("when the referee is made a player, another GM takes over", async () => {
  const table = await openDuel(["gm", "gm2", "ana"]);
  table.server.demote(table.as("gm2").browser.user);
  await table.as("ana").act("vera", "offensive");
  await table.wait(4000);
  expect([table.gm, table.as("gm2")].map(isReferee)).toEqual([true, false]);
  expect(table.staredown().locked).toEqual({ [table.idOf("vera")]: "own" });
});

test("a player who missed a turn while disconnected plays on, and is offered a reload for its card", async () => {
  const table = await openDuel();
  const ana = table.as("ana");
  await ana.act("vera", "tactical");
  ana.browser.disconnect();
  table.secretDice(1, 1, 6, 6);
  await table.gm.act("mags", "offensive");
  ana.browser.reconnect();
  await table.wait();
  expect(ana.views.records.encounter(table.combat).body.staredowns[0].turn).toBe(2);
  expect([ana.alerts, await ana.act("vera", "tactical")]).toEqual([["stale"], OK]);
  expect(ana.knows("vera").defence).toBe(3);
});

test("an injury that cannot be written is reported, holds up nothing else, and lands later", async () => {
  const table = await openDuel();
  changeConditions(table, failing("addEntry"));
  table.publicDice(5, 5);
  await table.gm.does(SHOT);
  expect(table.gm.alerts).toContain("effectFailed");
  await table.gm.does({ kind: "end", ...table.at() });
  changeConditions(table);
  await table.as("ana").reload();
  expect(table.character("finch").current.strength).toBe(2);
});

test("Story Points are not spent ahead of a refund that is still to be written", async () => {
  const table = await openDuel();
  await table.add("jonah", { owners: ["ben"], storyPoints: 1 });
  const roll = { kind: "test", who: "jonah", using: ["resolve", "craft"], extraDice: true, visibility: "public" };
  await table.as("ben").does(roll);
  let failures = 3;
  changeConditions(table, {
    beforeWrite: (_browser, { kind }) => (kind === "addEntry" && failures-- > 0 ? "failsBefore" : "lands"),
  });
  await table.gm.does({ kind: "void", card: table.card().id });
  await table.as("ben").send(roll);
  await table.wait(5000);
  await table.as("ana").reload();
  expect(table.card().parts[0]).toMatchObject({ sides: [{ payer: "jonah" }, {}] });
  expect(table.character("jonah").storyPoints).toBe(0);
});

test("a second GM who arrives during a migration decides nothing until it is done, and the first stops", async () => {
  const table = await openDuel();
  const runs = [];
  const migrate = (mayGoOn) => new Promise((finish) => runs.push({ mayGoOn, finish }));
  changeConditions(table, { ports: (ports) => ({ ...ports, migrate }) });
  await table.gm.reload();
  await table.join("gm2");
  expect(runs.map(({ mayGoOn }) => mayGoOn())).toEqual([false, true]);
  expect([await table.as("ana").act("vera", "tactical"), table.staredown().locked]).toEqual(["unanswered", {}]);
  runs[1].finish();
  await table.wait();
  expect(Object.keys(table.staredown().locked)).toEqual([table.idOf("vera")]);
});
