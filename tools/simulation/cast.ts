import type { Traits } from "./figures";
import type { User } from "../../src/referee/model/world";

export const GM: User = { id: "gm", gm: true };
export const ASSISTANT: User = { id: "assistant", gm: true };

/** The GM has two tabs open. Cy owns nobody. */
export const TABS: readonly User[] = [GM, GM, ASSISTANT, ...["ana", "ben", "cy"].map((id) => ({ id, gm: false }))];

export const CAST: Readonly<Record<string, Traits>> = {
  vera: { owners: ["ana"], marksman: 3, storyPoints: 6, weapon: { damage: "3/6/9", ranged: true } },
  jonah: { owners: ["ana", "ben"], fighting: 3, storyPoints: 3, traits: ["cool"], weapon: { damage: "Str+2" } },
  ruth: { owners: ["ben"], convince: 2, storyPoints: 2, armour: 1, weapon: { damage: "1d6+1", ranged: true } },
  mags: { marksman: 2, storyPoints: 2, stance: "ask", weapon: { damage: "L", ranged: true, imprecise: true } },
  lenny: { traits: ["coward"], temperament: "cautious", weapon: { damage: "S", ranged: true } },
  guard: { fighting: 3, strength: 5, weapon: { damage: "2D1L" } },
  wolf: { mind: "animal", fighting: 2, stance: "defend" },
  stranger: { owners: ["ben"], foreign: true, hitPoints: 30, weapon: { damage: "2d6", ranged: true } },
};

/** Someone whose token has been deleted goes by their actor's uuid. */
export function playerOwns(user: string, uuid = ""): boolean {
  return CAST[uuid.replace(/^Actor\./, "")]?.owners?.includes(user) ?? false;
}
