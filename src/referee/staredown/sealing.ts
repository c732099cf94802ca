import { pick } from "../../rules/lists";
import { LIMITS } from "../model/limits";
import { oldestTurn } from "../model/staredown";
import { sealSize, staredownSealSpec } from "../model/staredown-secrets";
import type { SealedDraft, StaredownDraft } from "./draft";

/** Null when the key is missing. */
export function unseal(sealed: SealedDraft): StaredownDraft | null {
  const secrets = sealed.context.vault.open(sealed.staredown.seal, staredownSealSpec(sealed.combat, sealed.staredown));
  return secrets && { ...sealed, secrets };
}

/** Forgets what is beyond stepping back, so that a long staredown stores no more than a short one. */
export function reseal({ context, combat, staredown, secrets }: StaredownDraft): void {
  const longGone = staredown.participants.filter(({ out }) => out && out.turn < oldestTurn(staredown));
  const forgotten = longGone.slice(0, -LIMITS.participants);
  staredown.participants = staredown.participants.filter((who) => !forgotten.includes(who));
  const isKept = (id: string): boolean => staredown.participants.some((who) => who.id === id);
  const kept = pick(secrets, isKept);
  for (const secret of Object.values(kept)) {
    secret.log = secret.log.filter((line) => staredown.history.some(({ id }) => id === line.id));
    secret.earlier.pressure = pick(secret.earlier.pressure, isKept);
  }
  staredown.seal = context.vault.seal(kept, staredownSealSpec(combat, staredown), sealSize(staredown), staredown.seal);
}
