import fc from "fast-check";
import { expect, test } from "vitest";
import { append, editByCopy, editOf, totalsOf } from "../../src/referee/model/journal";
import { woundsOf } from "../../src/referee/model/vitals";
import { NO_LOSS } from "../../src/rules/injury";
import { pick } from "../../src/rules/lists";
import { UNHURT } from "../../src/rules/wounds";

const NOTHING = { lost: NO_LOSS, lethal: 0, stun: 0, storyPoints: 0 };
const OPENING = { ...NOTHING, storyPoints: 12, ledger: [], readied: "pistol" };

const points = (id, storyPoints) => ({ charge: { ...NOTHING, id, storyPoints } });
const hit = (id, strength) => ({
  charge: { ...NOTHING, id, lost: { ...NO_LOSS, strength }, wounds: [{ ...UNHURT, id, strength }] },
});

class Sheet {
  journal = {};
  #writes = 0;

  get totals() {
    return totalsOf(OPENING, this.journal);
  }

  /** Works a write out now, and gives a way to land it. */
  prepare(entry) {
    const { added, dropped } = append(OPENING, this.journal, entry, `w${this.#writes++}`);
    return () => void (this.journal = { ...pick(this.journal, (key) => !dropped.includes(key)), ...added });
  }

  add(entry) {
    this.prepare(entry)();
  }

  edit(set) {
    this.add(editOf(this.totals, set));
  }
}

test("a number typed on the sheet stands, and later spends come off it", () => {
  const sheet = new Sheet();
  sheet.add(points("a", -3));
  sheet.edit({ storyPoints: 5 });
  sheet.add(points("b", -1));
  expect(sheet.totals.storyPoints).toBe(4);
});

test("an edit and a hit that cross on their way both count", () => {
  const sheet = new Sheet();
  const [edit, charge] = [sheet.prepare(editOf(sheet.totals, { lost: { strength: 1 } })), sheet.prepare(hit("a", 2))];
  charge();
  edit();
  expect([sheet.totals.lost.strength, woundsOf(sheet.totals)[0].strength]).toEqual([3, 2]);
});

test("a wound typed in after a healing by hand does not reopen the one that healed", () => {
  const sheet = new Sheet();
  sheet.add(hit("a", 2));
  sheet.edit({ lost: { strength: 0 } });
  sheet.edit({ lost: { strength: 1 } });
  expect([sheet.totals.lost.strength, woundsOf(sheet.totals)]).toEqual([1, []]);
});

test("what is no entry is passed over", () => {
  const journal = { note: points("a", -1), "000001a": { set: { lethal: -1 } }, "000002b": null };
  expect(totalsOf(OPENING, journal)).toEqual(OPENING);
});

test("however much has happened, a deposed referee's write changes nothing and the journal stays short", () => {
  const deeds = fc.array(fc.tuple(fc.boolean(), fc.integer({ min: 0, max: 5 })), { maxLength: 60, size: "max" });
  const check = fc.property(deeds, deeds, deeds, (...stretches) => {
    const sheet = new Sheet();
    let [made, expected] = [0, 12];
    const play = (stretch) => {
      for (const [isEdit, amount] of stretch) {
        if (isEdit) sheet.edit({ storyPoints: amount });
        else sheet.add(points(`c${made++}`, amount));
        expected = isEdit ? amount : expected + amount;
      }
    };
    play(stretches[0]);
    const late = sheet.prepare(points("twice", 2));
    play(stretches[1]);
    sheet.add(points("twice", 2));
    expected += 2;
    play(stretches[2]);
    late();
    expect(sheet.totals.storyPoints).toBe(expected);
    expect(Object.keys(sheet.journal).length).toBeLessThanOrEqual(22);
  });
  fc.assert(check, { seed: 1, numRuns: 60 });
});

test("a copy of the stored data that is written back changes what was edited in it, and heals nothing", () => {
  const sheet = new Sheet();
  sheet.add(points("a", -3));
  sheet.add(hit("b", 2));
  expect(editByCopy(sheet.totals, OPENING, structuredClone(OPENING))).toBeNull();

  sheet.add(editByCopy(sheet.totals, OPENING, { ...OPENING, storyPoints: 5, lost: { ...NO_LOSS, resolve: 1 } }));
  expect(sheet.totals).toMatchObject({ storyPoints: 5, lost: { strength: 2, resolve: 1 }, ledger: ["a", "b"] });
  expect(woundsOf(sheet.totals)).toEqual([{ ...UNHURT, id: "b", strength: 2 }]);
});

test("a copy of the worked-out totals that is written back counts no charge twice", () => {
  const sheet = new Sheet();
  sheet.add(points("a", -3));
  sheet.add(hit("b", 2));
  const copy = { ...OPENING, storyPoints: 9, lost: { ...NO_LOSS, strength: 2 } };
  sheet.add(editByCopy(sheet.totals, OPENING, copy));
  expect(totalsOf(copy, sheet.journal)).toMatchObject({ storyPoints: 9, lost: { strength: 2 } });
});
