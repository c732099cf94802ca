import { type HostSystem, methodOf } from "./host-system";

export const dnd5e: HostSystem = {
  dealerFor(actor) {
    const applyDamage = methodOf(actor, "applyDamage");
    // Given a bare number, it would skip resistances and thresholds.
    return (
      applyDamage && ((value, { type, properties }) => applyDamage([{ value, type, properties: new Set(properties) }]))
    );
  },
  hasNoArmourPoints: true,
  // It offers to apply any roll to every selected token, unless the roll says that it is of another kind.
  notForApplying: { dnd5e: { roll: { type: "generic" } } },
};
