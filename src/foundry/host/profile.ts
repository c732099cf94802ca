import type { Figure } from "../../referee/figure";
import { UNARMED } from "../../rules/character";

/** What a staredown needs to know of an actor, whatever its game system. */
export type Profile = Pick<Figure, "mind" | "nerve" | "weapon" | "temperament">;

const AVERAGE_PERSON: Profile = {
  mind: "person",
  nerve: { mentalStrength: 10, traits: [], traitModifier: 0, woundLines: 0 },
  weapon: UNARMED,
  temperament: null,
};

export function hostProfile(_actor: Actor): Profile {
  return AVERAGE_PERSON;
}
