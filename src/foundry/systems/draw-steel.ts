import { type HostSystem, methodOf } from "./host-system";

export const drawSteel: HostSystem = {
  dealerFor(actor) {
    const takeDamage = methodOf(actor.system, "takeDamage");
    return takeDamage && ((amount, { parts }) => takeDamage(amount, { type: parts[0]?.type }));
  },
  hasNoArmourPoints: true,
  // A dying hero fights on.
  standsAtZero: ({ type }) => String(type) === "hero",
};
