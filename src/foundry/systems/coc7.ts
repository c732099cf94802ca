import { type HostSystem, methodOf } from "./host-system";

const OF_WOUNDS = ["criticalWounds", "prone", "unconscious", "dying", "dead"];

export const coc7: HostSystem = {
  dealerFor(actor) {
    const dealDamage = methodOf(actor, "dealDamage");
    return dealDamage && ((amount) => dealDamage(amount));
  },
  outright: (actor, amount) => methodOf(actor, "dealDamage")?.(amount, { ignoreArmor: true }),
  conditions: {
    // A major wound knocks its victim prone, but only after the hit has been dealt.
    on: (actor) => OF_WOUNDS.filter((name) => has(actor, name) || (name === "prone" && has(actor, "criticalWounds"))),
    lift: async (actor, conditions) => methodOf(actor, "conditionsUnset")?.([...conditions]),
  },
  averagePerson: { attribs: { hp: { auto: false } } },
};

/** A world's setting decides whether a condition is an effect, or only data. */
function has(actor: Actor, condition: string): boolean {
  return (
    actor.statuses.has(condition) || foundry.utils.getProperty(actor, `system.conditions.${condition}.value`) === true
  );
}
