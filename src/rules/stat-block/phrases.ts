import { masked } from "./brackets";

/** The words that stay small in a name or a title. */
const PARTICLE = /^(?:a|an|the|of|and|for|in|on|to|with|from|your|de|del|della|di|du|da|la|le|van|von|der|al|el|bin)$/;
const PRONOUN_OR_VERB = /\b(?:i|he|she|it|we|they|you|his|her|its|my|our|their|here|that|this|is|are|was|has|have)\b/i;
const LEFT_HANGING = /\b(?:of|with|at|to|for|and|follows)$/i;

/** Whether it has capitals where a name would: "Warden of the Marsh", but not "Leader of the harbour watch". */
export function looksLikeName(text: string): boolean {
  return masked(text)
    .split(" ")
    .every((word) => !/^\p{Ll}[\p{Ll}'’.,:-]*$/u.test(word) || PARTICLE.test(word));
}

/** Whether it is a sentence, or the opening of one, however short. */
export function readsAsSentence(text: string): boolean {
  const outside = masked(text).replace(/[:.…]$/, "");
  return !looksLikeName(text) && (PRONOUN_OR_VERB.test(outside) || LEFT_HANGING.test(outside));
}
