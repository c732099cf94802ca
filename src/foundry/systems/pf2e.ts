import { type HostSystem, methodOf } from "./host-system";

export const pf2e: HostSystem = {
  dealerFor(actor) {
    const applyDamage = methodOf(actor, "applyDamage");
    // Immunities, weaknesses and resistances count only against its own kind of roll.
    const DamageRoll = applyDamage && CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll");
    if (!applyDamage || !DamageRoll) return null;
    return async (_amount, { parts, properties, weapon }) => {
      // It takes a material from the roll's tags, and passes over the words that it does not know.
      const instances = parts.map(({ type, value }) => `${value}[${[type || "untyped", ...properties].join(",")}]`);
      const damage: Roll = Reflect.construct(DamageRoll, [`{${instances.join(",")}}`]);
      await damage.evaluate();
      const token = actor.token ?? actor.getActiveTokens(true, true)[0] ?? (await actor.getTokenDocument());
      return applyDamage({ damage, token, item: weapon, rollOptions: await optionsOf(weapon), outcome: "success" });
    };
  },
  hasNoArmourPoints: true,
};

/** What an exception such as "except magical" is tested against. */
async function optionsOf(weapon: Item | undefined): Promise<Set<unknown>> {
  const options = weapon && (await methodOf(weapon, "getRollOptions")?.("item"));
  return new Set(Array.isArray(options) ? options : []);
}
