import type { Step } from "./step";

export const TO_FORMAT_2: Step = {
  // An NPC's usual Story Points are those that the GM gave it. Only an NPC has a standing stance.
  actor: (data) => ("stance" in data ? { usualStoryPoints: data.storyPoints, ...data } : data),
};
