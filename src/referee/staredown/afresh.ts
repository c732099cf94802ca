import { sum } from "../../rules/lists";
import { defenceParts, type Nerve } from "../../rules/staredown/defence";
import { nerveUnder } from "../model/figure";
import { ensure } from "../model/refusal";
import { advance } from "./advance";
import { newSecret } from "./entering";
import { announce, type StaredownDraft, type SealedDraft } from "./draft";
import { forgetNoticed, takeAsFound } from "./noticing";
import { openTurn } from "./phases";
import { stillIn } from "../model/staredown";

/** For someone deleted while the key was missing. The GM is then asked about them. */
const NO_NERVE: Nerve = { mentalStrength: 0, traits: [], traitModifier: 0, woundLines: 0 };

/** New secrets for a staredown whose key is lost. The turn begins again, and earlier ones cannot be stepped back to. */
export function enterAfresh(sealed: SealedDraft, defences: Readonly<Record<string, number>>): StaredownDraft {
  const draft: StaredownDraft = { ...sealed, secrets: {} };
  const { staredown, context } = draft;
  staredown.participants = stillIn(staredown);
  staredown.history = [];
  staredown.restorePoints = [];
  for (const who of staredown.participants) {
    const { id, uuid } = who;
    const defence = defences[id];
    ensure(defence, "malformed");
    const figure = context.figure(uuid);
    const nerve = figure ? nerveUnder(figure, staredown.tuning) : NO_NERVE;
    const adjustment = defence - sum(defenceParts(nerve, 0).map(([, value]) => value));
    draft.secrets[id] = { ...newSecret(nerve, 0, null), adjustment, defence, ceiling: defence };
    if (figure) takeAsFound(draft, who);
    // Nobody could be taken out while the key was missing.
    forgetNoticed(draft, who);
  }
  openTurn(draft, staredown.turn);
  announce(draft, "afresh");
  advance(draft);
  return draft;
}
