import { type HostSystem, methodOf } from "./host-system";

const AVERAGE = { initial: 30 };

export const wfrp4e: HostSystem = {
  dealerFor(actor) {
    const applyBasicDamage = methodOf(actor, "applyBasicDamage");
    // It hits the body. Its own message would name the victim, whom players may not know.
    return applyBasicDamage && ((amount) => applyBasicDamage(amount, { suppressMsg: true }));
  },
  // It may hand the hit to the browser of the victim's player, and awaits its write in neither.
  writesLater: true,
  // Someone with no Wounds left is prone, and conscious for some rounds yet.
  standsAtZero: () => true,
  // Wounds are worked out from these three.
  averagePerson: { characteristics: { s: AVERAGE, t: AVERAGE, wp: AVERAGE } },
  quietly: { skipItems: true },
};
