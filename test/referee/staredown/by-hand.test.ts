import { describe, expect, test } from "vitest";
import { refusal } from "../table";
import { byHand, DEEDS, knockOut, question, wound } from "./deeds";
import {
  actions,
  awaitedIn,
  defenceOf,
  duel,
  FAILS,
  participant,
  pointsLost,
  quietTurn,
  shots,
  standOff,
  threats,
} from "./scenes";

const ON_MAGS = { vera: "mags", jonah: "mags", mags: "vera" };
async function harm(table, damage) {
  await table.gm.does({ kind: "harm", who: ["vera"], damage });
  if (table.card().parts[0].status === "waiting") await table.gm.does({ kind: "close", ...table.on() });
}

describe("what a player does to her own token or sheet", () => {
  const putOnArmour = (all) => {
    const { stats } = all.actors.get("Actor.vera");
    all.update("actors", "Actor.vera", { stats: { ...stats, armour: 99 } });
  };

  test.each([...DEEDS, ["new armour", putOnArmour]])("%s does not dodge a revealed attack", async (_, deed) => {
    const table = await standOff({ vera: {}, jonah: {}, mags: { situation: 1 } });
    await quietTurn(table, ON_MAGS);
    await threats(table, ON_MAGS);
    await actions(table, { vera: "defensive", jonah: "defensive", mags: "attack" });
    await byHand(table, deed);
    const before = pointsLost(table, "Actor.vera");
    await table.as("ben").declare("jonah", { kind: "holdFire", hold: false });
    expect(shots(table)[0]).toEqual([expect.stringMatching(/^mags > .*vera$/)]);
    expect(pointsLost(table, "Actor.vera")).toBe(before + 4);
  });

  test.each(DEEDS)("%s changes no revealed threat and ends no duel", async (_, deed) => {
    const table = await duel();
    const { phase } = table.staredown();
    await byHand(table, deed);
    expect(table.staredown().phase).toEqual(phase);
    expect(table.staredown().participants.map(({ out }) => out)).toEqual([null, null]);
  });

  test.each(DEEDS)("%s is put to the GM, who is not asked again until it happens again", async (_, deed) => {
    const table = await duel();
    expect(question(table)).toBeUndefined();
    await byHand(table, deed);
    expect(question(table)).toMatch(/offTracker|marked|injured/);
    const keepIn = { kind: "keepIn", ...table.at(), who: "p1" };
    expect(await table.as("ana").send(keepIn)).toEqual(refusal("gmOnly"));
    await table.gm.does(keepIn);
    await table.gm.reload();
    expect([question(table), table.staredown().participants[0].out]).toEqual([undefined, null]);
  });

  test("a mark that the GM let stand is asked about afresh once it has come off and on again", async () => {
    const table = await duel();
    await byHand(table, knockOut);
    await table.gm.does({ kind: "keepIn", ...table.at("vera") });
    await table.change((all) => all.update("actors", "Actor.vera", { statuses: [] }));
    await byHand(table, knockOut);
    expect(question(table)).toBe("marked");
  });

  test("a mark of her own does not shield her from a card's wound", async () => {
    const table = await duel();
    await byHand(table, knockOut);
    await table.gm.does({ kind: "keepIn", ...table.at("vera") });
    await harm(table, "L");
    expect(participant(table, "vera").out.how).toBe("removed");
  });

  test("asking to choose, and then not, rolls no NPC's revealed threat again", async () => {
    const npc = { side: "Gang", temperament: "cautious" };
    const table = await standOff({ vera: { side: "Law" }, jonah: { side: "Law" }, mags: npc });
    const { phase } = table.staredown();
    for (const on of [true, false, true])
      await table.as("ana").does({ kind: "chooseThreats", ...table.at("vera"), on });
    expect(table.staredown().phase).toEqual(phase);
    await actions(table, { vera: "defensive", jonah: "defensive" }, FAILS, FAILS, FAILS);
    expect([table.staredown().phase.kind, awaitedIn(table)]).toEqual(["threats", ["vera"]]);
  });

  test("healing herself does not raise her Defence, and a new wound still lowers it", async () => {
    const table = await duel();
    await harm(table, "6");
    await byHand(table, wound({}));
    expect(table.gm.knows("vera")).toMatchObject({ defence: 8, ceiling: 8 });
    await harm(table, "3");
    expect(defenceOf(table, "vera")).toBe(7);
  });

  test("a wound that she types by mistake forces no surrender, and is taken back exactly", async () => {
    const table = await standOff({ vera: { situation: -8 }, mags: {} });
    await byHand(table, wound({ strength: 2, awareness: 2, resolve: 2, presence: 2, ingenuity: 2 }));
    expect([participant(table, "vera").out, defenceOf(table, "vera")]).toEqual([null, 1]);
    await byHand(table, wound({}));
    expect(table.gm.knows("vera")).toMatchObject({ defence: 2, ceiling: 2 });
  });
});
