import { type HostSystem, methodOf } from "./host-system";

export const drawSteel: HostSystem = {
  dealerFor(actor) {
    const takeDamage = methodOf(actor.system, "takeDamage");
    return takeDamage && ((amount, { type }) => takeDamage(amount, { type }));
  },
  hasNoArmourPoints: true,
  // A dying hero fights on.
  standsAtZero: ({ type }) => String(type) === "hero",
};
