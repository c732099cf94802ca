import { describe, expect, test } from "vitest";
import { byAna, byGm, DEEDS, knockOut, offTracker, wound } from "./deeds";
import { defenceOf, duel, participant, threeWay } from "./scenes";

/** All of the edits reach the referee before it can look at any. */
const together = (table, ...edits) => table.change((all) => edits.forEach((edit) => edit(all)));
const anas = (deed) => (all) => all.edits.asPlayer(() => deed(all, "vera"));
const gms = (deed) => (all) => deed(all, "vera");

const scratch = wound({ strength: 1 });
const editNotes = (all) => all.update("actors", "Actor.vera", { temperament: null });
const spend = (all) => {
  const { stats } = all.actors.get("Actor.vera");
  all.update("actors", "Actor.vera", { stats: { ...stats, vitals: { ...stats.vitals, ledger: ["spend.0"] } } });
};

describe.each(DEEDS)("%s", (_, deed) => {
  test.each([
    ["the GM edits her sheet", editNotes],
    ["the referee charges a Story Point to her", spend],
  ])("stays the player's doing when %s before the referee has looked", async (_, edit) => {
    const table = await duel();
    await together(table, anas(deed), edit);
    expect(participant(table, "mags").out).toBeNull();
    expect(table.staredown().phase.kind).toBe("actions");
  });

  test("by a player takes nobody out when the GM's browser was cut off, whatever the GM did to her earlier", async () => {
    const table = await duel();
    await together(table, gms(knockOut), gms(scratch), (all) => all.update("actors", "Actor.vera", { statuses: [] }));
    table.gm.browser.disconnect();
    await byAna(table, deed);
    table.gm.browser.reconnect();
    await table.wait(5000);
    expect(table.staredown().phase.kind).toBe("actions");
  });

  test("by a player takes nobody out when no GM was there", async () => {
    const table = await duel();
    await table.gm.leave();
    await byAna(table, deed);
    await table.join("gm");
    expect(table.staredown().phase.kind).toBe("actions");
  });

  test("takes her out if it is the GM who does it, straight after an edit of hers", async () => {
    const table = await threeWay();
    await together(table, anas(editNotes), gms(deed));
    expect(participant(table, "vera").out.how).toBe("removed");
  });
});

test.each([knockOut, offTracker])(
  "a wound from the GM counts, and her own deed just before it does not",
  async (deed) => {
    const table = await duel();
    await together(table, anas(deed), gms(wound({ strength: 3 })));
    expect([participant(table, "vera").out, defenceOf(table, "vera")]).toEqual([null, 9]);
  },
);

test("healing herself as a Story Point is charged to her does not raise her Defence", async () => {
  const table = await duel();
  await byGm(table, wound({ strength: 3, awareness: 3 }));
  await together(table, anas(wound({})), spend);
  expect(defenceOf(table, "vera")).toBe(8);
});
