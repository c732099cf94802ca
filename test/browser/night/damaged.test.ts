import { expect, test } from "vitest";
import { command } from "../support/cards";
import { beginCombat } from "../support/combat";
import { chatCards, combatantRow, showTab } from "../support/foundry";
import { recordText } from "../support/records";
import { atTurn, choose, openBank, refereeIsIdle, send, shows, start, stateOf, uuidOf } from "../support/staredown";
import { isTold, STEADY } from "./moves";

const ROLL = { kind: "test", who: uuidOf("Odile"), using: ["resolve", "convince"], visibility: "public" };

test.each([
  ["damaged", (text) => text.slice(0, -40), "is damaged. It has been left untouched; a GM can delete"],
  ["newer", (text) => text.replace(/"format":\d+/, '"format":999'), "It has been left untouched; update the package"],
])("a %s encounter and card say so and are left alone, and the rest works", async (refusal, spoil, words) => {
  const { table, gm, ana } = await openBank(["Ana"]);
  await start(gm, { Vera: STEADY, Mags: STEADY });
  await command(ana, ROLL);
  const { at } = await stateOf(gm, "Vera");
  const { Combat, ChatMessage } = table.server.documents;
  const card = ChatMessage[1]._id;
  const stored = () => [Combat[0], ChatMessage[1]].map(({ flags }) => recordText(flags));
  const spoiled = stored().map(spoil);
  await gm.evaluate(async ([encounter, roll]) => {
    const key = `records.${game.settings.get("staredown", "referee")}.text`;
    await game.combats.contents[0].setFlag("staredown", key, encounter);
    await game.messages.contents[1].setFlag("staredown", key, roll);
  }, spoiled);

  await table.reload(gm);
  for (const page of [gm, ana]) {
    await shows((await showTab(page, "combat")).getByRole("alert"), words);
    await combatantRow(page, "Mags").waitFor();
    await shows(chatCards(page).nth(1), words);
    await shows(chatCards(page).first(), /Vera.*Mags/);
  }
  const choice = { kind: "action", action: "defensive", line: "" };
  expect(await send(ana, { kind: "declare", ...at, choice })).toEqual({ ok: false, refusal });
  await isTold(ana, words);
  expect(await send(gm, { kind: "void", card })).toEqual({ ok: false, refusal });

  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await command(ana, ROLL);
  await shows(chatCards(ana).nth(2), "Odile");
  const combat = await beginCombat(gm, "Odile", "Lenny");
  await start(gm, { Odile: STEADY, Lenny: STEADY }, { combat });
  await refereeIsIdle(gm);
  expect(stored()).toEqual(spoiled);

  await gm.evaluate(async (id) => void (await game.combats.get(id).delete()), at.combat);
  await choose(gm, "Lenny", "Defensive");
  await choose(ana, "Odile", "Defensive");
  await atTurn(ana, 2);
});
