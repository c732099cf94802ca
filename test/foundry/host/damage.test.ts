import { afterEach, expect, test, vi } from "vitest";
import { getProperty } from "../../../tools/practice/common/objects";
import { item } from "./presets/reading";

const actors = new Map();
vi.mock("../../../src/foundry/base/documents", () => ({ actorOf: (uuid) => actors.get(uuid) ?? null }));
const { hitPointsOf } = await import("../../../src/foundry/ports/hit-points");

afterEach(() => vi.useRealTimers());

/** A victim in a world of that system. Like Foundry's own, its `modifyTokenAttribute` knows nothing of armour. */
function victimIn(id, system, methods = {}) {
  globalThis.game = { system: { id, primaryTokenAttribute: "hp" }, settings: { get: () => "" } };
  globalThis.foundry = { utils: { getProperty } };
  const victim = { type: "npc", flags: {}, items: [], system };
  const modifyTokenAttribute = async (bar, by) => void (getProperty(system, bar).value += by);
  return Object.assign(victim, { modifyTokenAttribute }, methods);
}

/** What the victim has left after a hit with this weapon, or "unknown". */
async function hit(victim, total, weapon = null) {
  actors.set("shooter", { type: "npc", flags: {}, system: {}, items: weapon ? [weapon] : [] });
  const hitPoints = hitPointsOf(victim);
  const outcome = await hitPoints.change(0, -total, { shooter: "shooter", weapon: weapon?.name ?? "" });
  return outcome ?? hitPoints.left()[0];
}

const bar = () => ({ value: 20, max: 20 });

test("in D&D a wraith resists a sword, unless it is magical", async () => {
  const hp = bar();
  const applyDamage = async ([{ value, type, properties }]) => {
    hp.value -= type === "slashing" && !properties.has("mgc") ? Math.trunc(value / 2) : value;
  };
  const wraith = victimIn("dnd5e", { attributes: { hp } }, { applyDamage });
  const sword = (...properties) =>
    item(
      "weapon",
      "Sword",
      { equipped: true, properties: new Set(properties), damage: { base: { types: new Set(["slashing"]) } } },
      { labels: { damages: [{ formula: "1d8", damageType: "slashing" }] } },
    );
  expect([await hit(wraith, 9, sword()), await hit(wraith, 9, sword("mgc"))]).toEqual([16, 7]);
});

test.each([
  ["a bite that also burns", 15, ["2d10 + 1 piercing", "1d6 + 2 fire"], { piercing: 10, fire: 5 }],
  ["two parts of one type", 9, ["1d4 fire", "2d4 cold", "1d4 fire"], { fire: 5, cold: 4 }],
  ["a hit too small to share", 1, ["1d4 fire", "4d6 slashing"], { slashing: 1 }],
  ["a part that only lessens", 8, ["2d6 slashing", "-1d4 fire"], { slashing: 8 }],
  ["a part whose type is chosen at the roll", 8, ["1d6", "1d6 fire"], { bludgeoning: 4, fire: 4 }],
])("in D&D each damage type gets its share of the hit: %s", async (_name, total, parts, shares) => {
  const dealt = [];
  const applyDamage = async (damages) => void dealt.push(...damages.map(({ type, value }) => [type, value]));
  const damages = parts.map((part) => /^(.*?)(?: ([a-z]+))?$/.exec(part));
  const labels = { damages: damages.map(([, formula, damageType = null]) => ({ formula, damageType })) };
  // Another of its activities, which is not rolled.
  labels.damages.push({ formula: "8d6", damageType: "poison", firstDamage: false });
  const weapon = item("weapon", "Fang", { damage: { base: { types: new Set(["bludgeoning"]) } } }, { labels });
  await hit(victimIn("dnd5e", { attributes: { hp: bar() } }, { applyDamage }), total, weapon);
  expect(dealt).toEqual(Object.entries(shares));
});

test("in Pathfinder a skeleton resists what is piercing in a hit, but only in the system's own kind of roll", async () => {
  class DamageRoll {
    constructor(readonly formula) {}
    async evaluate() {
      const instances = [...this.formula.matchAll(/(?<=[{,])(\d+)\[(\w+).*?\]/g)];
      return Object.assign(this, { instances: instances.map(([, total, type]) => ({ total: Number(total), type })) });
    }
  }
  globalThis.CONFIG = { Dice: { rolls: [class Roll {}, DamageRoll] } };
  const hp = bar();
  const applyDamage = async ({ damage, token }) => {
    expect([token.name, damage]).toEqual(["Skeleton", expect.any(DamageRoll)]);
    for (const { total, type } of damage.instances) hp.value -= Math.max(0, total - (type === "piercing" ? 5 : 0));
  };
  const skeleton = victimIn("pf2e", { attributes: { hp } }, { applyDamage, token: { name: "Skeleton" } });
  const point = { damage: "1d6", damageType: "piercing" };
  const spear = item("melee", "Spear", { damageRolls: { point } });
  expect([await hit(skeleton, 8, spear), await hit(skeleton, 8)]).toEqual([17, 9]);

  const flame = { damage: "1d6", damageType: "fire" };
  const burning = { damage: "4d6", damageType: "fire", category: "persistent" };
  expect(await hit(skeleton, 8, item("melee", "Brand", { damageRolls: { point, flame, burning } }))).toBe(5);
});

test("in Call of Cthulhu armour counts, except against a hit that is to take everything", async () => {
  const hp = bar();
  const statuses = new Set();
  const dealDamage = async (amount, { ignoreArmor = false } = {}) => {
    await new Promise((resolve) => setTimeout(resolve));
    hp.value -= amount - (ignoreArmor ? 0 : 3);
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (hp.value === 0) statuses.add("dead");
  };
  const modifyTokenAttribute = async (_bar, by) => void dealDamage(-by, { ignoreArmor: true });
  const ghoul = victimIn("CoC7", { attribs: { hp } }, { dealDamage, modifyTokenAttribute, statuses });
  expect(await hit(ghoul, 8)).toBe(15);
  await hitPointsOf(ghoul).change(0, -15);
  expect([hp.value, hitPointsOf(ghoul).conditions()]).toEqual([0, ["dead"]]);
});

test("in Draw Steel a weakness adds to a hit of its type", async () => {
  const stamina = bar();
  const takeDamage = async (amount, { type }) => void (stamina.value -= amount + (type === "fire" ? 5 : 0));
  const effects = [{ type: "damage", damage: { tier2: { value: "4", types: new Set(["fire"]) } } }];
  const flame = item("ability", "Flame", { category: "signature", keywords: [], power: { effects } });
  expect(await hit(victimIn("draw-steel", { stamina, takeDamage }), 8, flame)).toBe(7);
});

test("in Warhammer Toughness counts, the write is waited for, and one that never comes is put to the GM", async () => {
  vi.useFakeTimers();
  const wounds = bar();
  const outcomeIf = async (applyBasicDamage) => {
    const outcome = hit(victimIn("wfrp4e", { status: { wounds } }, { applyBasicDamage }), 8);
    await vi.runAllTimersAsync();
    return outcome;
  };
  expect(await outcomeIf(async (amount) => void setTimeout(() => (wounds.value -= amount - 3), 400))).toBe(15);
  expect(await outcomeIf(async () => {})).toBe("unknown");
});

test("in a system that we do not know, a write that is only begun is waited for", async () => {
  const hp = bar();
  const modifyTokenAttribute = async (_bar, by) => void setTimeout(() => (hp.value += by));
  expect(await hit(victimIn("other", { hp }, { modifyTokenAttribute }), 8)).toBe(12);
});
