import { describe, expect, test } from "vitest";
import { actorData } from "../../tools/content/actors";
import { openSheet, token, windowTitled } from "./support/foundry";
import { box, button, enter, expectOf, expectValue, vera } from "./support/sheets";
import { idOf, openTable, userId } from "./support/table";

/** The newest card's message, and the side that rolled on it. */
const expectRoll = (page) =>
  expect.poll(() =>
    page.evaluate(() => {
      const message = game.messages.contents.at(-1);
      const record = message && JSON.parse(Object.values(message.flags.staredown.records).at(-1).text);
      return record && { whisper: message.whisper, ...record.body.parts[0].sides[0] };
    }),
  );

describe.each([13, 14])("on Foundry v%i", (generation) => {
  test("a player picks an attribute and clicks a skill, and the options last for that roll", async () => {
    const table = await openTable({ generation, world: { actors: [vera()] } });
    await table.join("Gamemaster");
    const ana = await table.join("Ana");
    const sheet = await openSheet(ana, "Vera");

    await button(sheet, "Presence").click();
    await enter(sheet, "Difficulty", "15");
    await enter(sheet, "Modifier", "-1");
    await box(sheet, "Extra action (−2)").check();
    await box(sheet, "+2d6 for 1 Story Point").check();
    await sheet.locator(".sd-skills").getByText("Convince").click();
    await expectRoll(ana).toMatchObject({
      whisper: [],
      plan: { using: ["presence", "convince"], modifier: -1, extraAction: true },
      difficulty: [["difficulty", 15]],
      dice: { length: 4 },
    });
    await expectOf(ana, "Vera", "system.storyPoints").toBe(11);

    await ana.evaluate(
      ([key, mode]) => game.settings.set("core", key, mode),
      generation === 13 ? ["rollMode", "gmroll"] : ["messageMode", "gm"],
    );
    await button(sheet, "Roll Resolve + Convince").press("Enter");
    await expectRoll(ana).toMatchObject({
      whisper: expect.arrayContaining([userId("Gamemaster")]),
      plan: { using: ["resolve", "convince"], modifier: 0, extraAction: false },
      difficulty: [["difficulty", 12]],
      dice: { length: 2 },
    });
  });

  test("an unlinked guard's sheet wounds and rolls for that token alone, under its name", async () => {
    const guard = actorData("system", "guard");
    const tokens = ["Left", "Right"].map((name, i) => ({
      _id: idOf(name),
      name,
      actorId: guard._id,
      x: 200 * i,
      y: 100,
    }));
    const scenes = [{ name: "Gate", active: true, width: 800, height: 600, tokens }];
    const gm = await (await openTable({ generation, world: { actors: [guard], scenes } })).join("Gamemaster");
    await token(gm, "Right").dblclick();
    const sheet = windowTitled(gm, "NPC");

    await enter(sheet, "Current Strength", "1");
    await expectValue(sheet, "Current Strength").toBe("1");
    await button(sheet, "Roll Strength + Athletics").click();
    await expectRoll(gm).toMatchObject({ members: [{ name: "Right", strength: 1 }] });
    const losses = "game.scenes.active.tokens.map((token) => token.actor.system.attributes.strength.lost)";
    expect(await gm.evaluate(losses)).toEqual([0, guard.system.attributes.strength.full - 1]);
    await expectOf(gm, guard.name, "system.attributes.strength.lost").toBe(0);

    // A long evening keeps the token's journal short, and its wound outlasts what is done to the original.
    const evening = await gm.evaluate(async () => {
      const [left, { actor, uuid, baseActor }] = game.scenes.active.tokens.contents;
      for (let points = 1; points <= 32; points++) await actor.update({ "system.storyPoints": String(points) });
      await game.staredown.send({ kind: "chargePoints", who: [uuid], points: 2 });
      await baseActor.update({ "system.attributes.strength.lost": 0, "system.storyPoints": 5 });
      const { storyPoints, attributes, tokenJournal } = actor.system;
      return [
        storyPoints,
        attributes.strength.current,
        left.actor.system.storyPoints,
        Object.keys(tokenJournal).length < 22,
      ];
    });
    expect(evening).toEqual([30, 1, 5, true]);

    // Macros write whole copies back, and GMs make actors from tokens or import one over another.
    const copies = await gm.evaluate(async () => {
      const { actor, uuid, baseActor } = game.scenes.active.tokens.contents[1];
      const stateOf = ({ system }) => [system.storyPoints, system.attributes.strength.current];
      const copy = actor.toObject().system;
      await game.staredown.send({ kind: "chargePoints", who: [uuid], points: 3 });
      await actor.update({ system: copy });
      const untouched = stateOf(actor);
      await actor.update({ system: { ...copy, storyPoints: 8 } });
      await game.staredown.send({ kind: "chargePoints", who: [uuid], points: 1 });
      const made = await Actor.create({ ...actor.toObject(), _id: null });
      await baseActor.update({ system: actor.toObject().system }, { diff: false, recursive: false });
      const leftOver = [made, baseActor].flatMap(({ system }) => Object.keys(system.tokenJournal));
      return { untouched, edited: stateOf(actor), made: stateOf(made), imported: stateOf(baseActor), leftOver };
    });
    expect(copies).toMatchObject({ untouched: [27, 1], edited: [7, 1], made: [7, 1], imported: [7, 1], leftOver: [] });
  });
});
