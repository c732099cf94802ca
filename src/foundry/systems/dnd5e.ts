import { type HostSystem, methodOf } from "./host-system";

export const dnd5e: HostSystem = {
  dealerFor(actor) {
    const applyDamage = methodOf(actor, "applyDamage");
    if (!applyDamage) return null;
    // Given a bare number, it would skip resistances and thresholds.
    return (_amount, { parts, properties }) =>
      applyDamage(parts.map((part) => ({ ...part, properties: new Set(properties) })));
  },
  hasNoArmourPoints: true,
  // It offers to apply any roll to every selected token, unless the roll says that it is of another kind.
  notForApplying: { dnd5e: { roll: { type: "generic" } } },
};
