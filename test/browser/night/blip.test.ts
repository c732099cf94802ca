import { expect, test } from "vitest";
import { command } from "../support/cards";
import { chatCards, showTab } from "../support/foundry";
import { call, openSaloon } from "../support/host";
import { recordIn } from "../support/records";
import {
  atTurn,
  changeActor,
  control,
  eventually,
  openBank,
  panel,
  playTurn,
  refereeIsIdle,
} from "../support/staredown";
import { seat, shows, start, uuidOf } from "../support/staredown";
import { noNotice, STEADY } from "./moves";

const offer = (page) => page.locator(".application", { hasText: "Reload now?" });

async function takeReload(page) {
  await Promise.all([page.waitForEvent("load"), offer(page).getByRole("button", { name: "Yes" }).click()]);
  await page.waitForFunction("globalThis.game?.ready");
}

/** Runs in the page. From now on it lists each document that has come, gone or changed with no hook to say so. */
function watchDocuments() {
  const read = () => {
    const all = [game.users, game.actors, game.scenes, game.combats, game.messages, game.settings.storage.get("world")];
    return new Map(all.flatMap((some) => [...some]).map((one) => [one.uuid, JSON.stringify(one._source)]));
  };
  const [before, announced] = [read(), new Set()];
  for (const type of ["User", "Actor", "Scene", "Token", "Combat", "Combatant", "ChatMessage", "Setting"]) {
    for (const action of ["create", "update", "delete"]) {
      Hooks.on(action + type, ({ uuid }) => announced.add(uuid.split(".").slice(0, 2).join(".")));
    }
  }
  globalThis.unannounced = () => {
    const now = read();
    const uuids = [...new Set([...before.keys(), ...now.keys()])];
    return uuids.filter((uuid) => before.get(uuid) !== now.get(uuid) && !announced.has(uuid));
  };
}

test("in a host's world a blip changes no document without its hook, and the only GM needs no reload", async () => {
  const { table, gm, ana } = await openSaloon(["Ana"]);
  await call(
    gm,
    "start",
    ["Vera", "Mags"].map((name) => ({ who: uuidOf(name), modifier: 40 })),
  );
  await showTab(ana, "combat");
  await playTurn(gm, { Mags: "defensive" });
  await refereeIsIdle(ana);
  for (const page of [gm, ana]) await page.evaluate(watchDocuments);

  const outage = table.server.dropConnection("Gamemaster");
  await shows(panel(ana), "No GM is connected");
  await control(seat(ana, "Vera"), "Defensive").click();
  await changeActor(ana, "Vera", { name: "Vera the Bold" });
  await ana.evaluate(async () => void (await ChatMessage.create({ content: "Are you there?" })));
  outage.restore();
  await atTurn(ana, 2);
  await refereeIsIdle(ana);

  // Ana misses a choice of the GM's, which changes our record and nothing else.
  const hers = table.server.dropConnection("Ana");
  await playTurn(gm, { Mags: "defensive" });
  await gm.evaluate(async () => void (await game.actors.getName("Mags").update({ img: "icons/svg/skull.svg" })));
  hers.restore();
  await shows(panel(ana), "Waiting for Vera.");
  for (const page of [gm, ana]) {
    expect(await page.evaluate("unannounced()")).toEqual([]);
    await noNotice(page);
    expect(await offer(page).count()).toBe(0);
  }
  await control(seat(ana, "Vera"), "Defensive").click();
  await atTurn(ana, 3);
}, 180_000);

test("one click reloads a player who missed a card, and a GM who is about to charge an actor that has changed", async () => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: STEADY, Mags: STEADY });
  const hers = table.server.dropConnection("Ana");
  await playTurn(gm, { Vera: "defensive", Mags: "defensive" });
  const attack = { how: "melee", who: [uuidOf("Lenny")], targets: [uuidOf("Odile")], plan: { stance: "attack" } };
  await command(gm, { kind: "engage", combat: null, ...attack });
  hers.restore();
  await atTurn(ana, 2);
  await takeReload(ana);
  await showTab(ana, "chat");
  await control(chatCards(ana).last(), "Defend").click();
  const status = () => recordIn(table.server.documents.ChatMessage.at(-1).flags).body.parts[0].status;
  await eventually(status).not.toBe("open");
  await refereeIsIdle(ana);

  // The server ignores the GM's first question.
  await gm.evaluate(() => {
    const { get } = CONFIG.DatabaseBackend;
    CONFIG.DatabaseBackend.get = () => new Promise(() => (CONFIG.DatabaseBackend.get = get));
  });
  const outage = table.server.dropConnection("Gamemaster");
  await changeActor(ana, "Vera", { "system.storyPoints": 7 });
  outage.restore();
  await refereeIsIdle(ana);
  expect(await offer(gm).count()).toBe(0);
  const spent = command(ana, { kind: "spendPoints", who: uuidOf("Vera"), points: 2 });
  await takeReload(gm);
  await spent;
  expect(await ana.evaluate((uuid) => fromUuidSync(uuid).actor.system.storyPoints, uuidOf("Vera"))).toBe(5);
}, 180_000);
