import { tiers } from "../lists";
import { isThreatened, type Participant, stayers, type Turn } from "./actions";

export interface Shot {
  readonly by: string;
  /** A participant, or the shooter's own hostage. */
  readonly hits: string;
  readonly hitsHostage: boolean;
  /** The victim's hostage, when the weapon is imprecise. The GM decides what becomes of them. */
  readonly atRisk: string | null;
}

export function isVolley(turn: Turn): boolean {
  return turn.participants.some(({ id }) => turn.actions[id] === "attack");
}

/** Those who get to choose between firing and holding fire. */
export function mayHoldFire(turn: Turn): Participant[] {
  if (!isVolley(turn)) return [];
  return stayers(turn).filter(({ id }) => turn.actions[id] !== "attack" && !isThreatened(id, turn.threats));
}

/** Waves of simultaneous shots, from the highest Defence down. Nobody fires once hit. */
export function volley(turn: Turn, heldFire: readonly string[]): Shot[][] {
  // Someone who yields has not let go of their hostage by the time the shots fall.
  const hostages = new Map(turn.participants.map(({ id, hostage }) => [id, turn.threats[id]?.hostage ?? hostage]));
  const silent = new Set(heldFire);
  const waves: Shot[][] = [];

  for (const tier of tiers(stayers(turn), (a, b) => b.defence - a.defence)) {
    const wave = tier.flatMap(({ id, imprecise }): Shot[] => {
      const threat = turn.threats[id];
      if (!threat || silent.has(id)) return [];
      if (threat.hostage !== null) return [{ by: id, hits: threat.hostage, hitsHostage: true, atRisk: null }];
      const atRisk = imprecise ? (hostages.get(threat.target) ?? null) : null;
      return [{ by: id, hits: threat.target, hitsHostage: false, atRisk }];
    });
    for (const shot of wave) if (!shot.hitsHostage) silent.add(shot.hits);
    if (wave.length > 0) waves.push(wave);
  }
  return waves;
}
