import type { Nerve } from "../../rules/staredown/defence";
import type { Temperament } from "../../rules/staredown/sight";
import { type Figure, nerveUnder } from "../model/figure";
import { type Participant, type Staredown, stillIn } from "../model/staredown";
import { advance } from "./advance";
import { announce, type SealedDraft, secretOf, type StaredownDraft } from "./draft";
import { linesOf, newSecret } from "./entering";
import { moveDefenceOf } from "./leaving";
import { forgetNoticed, takeAsFound } from "./noticing";
import { forgetTells, openTurn } from "./phases";
import { rollDueSituations } from "./situation";
import { giveLines } from "./speech";

/** For someone deleted while the key was missing. The GM is then asked about them. */
const NO_NERVE: Nerve = { mentalStrength: 0, traits: [], traitModifier: 0, woundLines: 0 };

/**
 * New secrets for a staredown whose key is lost. Everyone opens as they would in a new one, and then stands at the
 * Defence that the GM gives, if any. The turn begins again, and earlier ones cannot be stepped back to.
 */
export function enterAfresh(sealed: SealedDraft, defences: Readonly<Record<string, number>>): StaredownDraft {
  const draft: StaredownDraft = { ...sealed, secrets: {} };
  const { staredown, context } = draft;
  staredown.participants = stillIn(staredown);
  staredown.history = [];
  staredown.restorePoints = [];
  // Who had taken theirs was lost with the key.
  if (staredown.turn > 1) staredown.hunches = false;
  for (const who of staredown.participants) {
    const figure = context.figure(who.uuid);
    const nerve = figure ? nerveUnder(figure, staredown.tuning) : NO_NERVE;
    draft.secrets[who.id] = newSecret(nerve, figure && temperamentOf(staredown, who, figure));
    giveLines(draft, who, figure ? linesOf(figure) : []);
    if (figure) takeAsFound(draft, who);
    // Nobody could be taken out while the key was missing.
    forgetNoticed(draft, who);
  }
  forgetTells(draft);
  openTurn(draft, staredown.turn);
  rollDueSituations(draft);
  for (const who of staredown.participants) standAt(draft, who, defences[who.id]);
  announce(draft, "afresh");
  advance(draft);
  return draft;
}

/** Which temperament an NPC had was secret, but while actions are chosen anyone can see whether it plays itself. */
function temperamentOf({ phase, locked, turn }: Staredown, who: Participant, figure: Figure): Temperament | null {
  if (figure.owners.length > 0) return null;
  if (phase.kind !== "actions" || who.firstTurn > turn) return figure.temperament;
  return locked[who.id] === "auto" ? (figure.temperament ?? "professional") : null;
}

/** The ceiling moves only for a Defence that is above it. */
function standAt(draft: StaredownDraft, who: Participant, defence: number | undefined): void {
  if (defence === undefined) return;
  const secret = secretOf(draft, who.id);
  const above = Math.max(0, defence - secret.ceiling);
  moveDefenceOf(draft, who, above);
  secret.adjustment = above;
  secret.defence = defence;
}
