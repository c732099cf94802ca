import { accountOf, addPressure, asFelt, type ManoeuvreAccount } from "../../rules/staredown/account";
import { type DefencePart, defenceParts } from "../../rules/staredown/defence";
import type { Seen, Sight, Temperament } from "../../rules/staredown/sight";
import type { Choice, Hunch, PrivateLine, Secret } from "../model/staredown-secrets";
import { type Participant, type PastTurn, present, type Staredown, threatsOf } from "../model/staredown";
import { temperamentCalled } from "../model/temperaments";

/** One turn of manoeuvres, as one participant lived it. `id` is the past turn's. */
export type Account = ManoeuvreAccount & Pick<PastTurn, "id" | "turn">;

export type OwnHunch = Omit<Hunch, "die"> & { readonly die: number | null };

/** What a participant's owners and the GMs know, and nobody else. */
export interface OwnView {
  readonly defence: number;
  readonly ceiling: number;
  readonly opened: number | null;
  readonly mentalStrength: number;
  readonly parts: readonly DefencePart[];
  readonly log: readonly PrivateLine[];
  /** Oldest first. */
  readonly accounts: readonly Account[];
  /** All the pressure that they have put on each opponent, by id. */
  readonly pressure: Readonly<Record<string, number>>;
  readonly choice: Choice | null;
  /** Its die is for GMs only. */
  readonly hunch: OwnHunch | null;
  /** For GMs only, as are `baits` and `lines`. */
  readonly temperament: Temperament | null;
  /** Whether a self-playing NPC baits with its tells. Null until it has shown one. */
  readonly baits: boolean | null;
  readonly lines: readonly string[];
}

export function ownView(
  staredown: Staredown,
  id: string,
  secret: Secret,
  shows: { choice: boolean; gmOnly: boolean },
): OwnView {
  const parts = defenceParts(secret.nerve, secret.situation);
  if (secret.adjustment) parts.push(["adjustment", secret.adjustment]);
  const accounts = staredown.history.flatMap((past) => accountIn(staredown, past, id, secret) ?? []);
  const { hunch } = secret;
  return {
    defence: secret.defence,
    ceiling: secret.ceiling,
    opened: secret.opened,
    mentalStrength: secret.nerve.mentalStrength,
    parts,
    log: secret.log,
    accounts,
    pressure: accounts.reduce(addPressure, secret.earlier.pressure),
    choice: shows.choice ? secret.choice : null,
    hunch: hunch && {
      about: hunch.about,
      answer: hunch.answer,
      turn: hunch.turn,
      die: shows.gmOnly ? hunch.die : null,
    },
    temperament: shows.gmOnly ? secret.temperament : null,
    baits: shows.gmOnly && temperamentCalled(secret.temperament) ? (secret.feint?.baits ?? null) : null,
    lines: shows.gmOnly ? secret.lines.map(({ written }) => written) : [],
  };
}

/** Null unless they made a manoeuvre on that turn. */
export function accountIn({ tuning }: Staredown, past: PastTurn, id: string, { log }: Secret): Account | null {
  const line = log.find((one) => one.id === past.id);
  const account = line?.manoeuvre ? accountOf(id, past, asFelt(line.manoeuvre, line.before), tuning) : null;
  return account && { id: past.id, turn: past.turn, ...account };
}

/** A self-playing NPC is given the public state and its own view, exactly as a player would be. */
export function sightOf(staredown: Staredown, who: Participant, own: OwnView): Sight {
  const seen = ({ id, side, firstTurn, mayLeave, hostage }: Participant): Seen => ({
    id,
    side,
    firstTurn,
    mayLeave,
    hostage: hostage?.name ?? null,
  });
  return {
    turn: staredown.turn,
    self: {
      ...seen(who),
      defence: own.defence,
      ceiling: own.ceiling,
      mentalStrength: own.mentalStrength,
      leverage: who.leverage.length,
    },
    others: present(staredown)
      .filter((other) => other !== who)
      .map(seen),
    threats: threatsOf(staredown),
    history: staredown.history.map(({ id, threats, actions, tells }) => ({
      threats,
      actions,
      tells,
      own: own.log.find((line) => line.id === id)?.manoeuvre ?? null,
    })),
    tuning: staredown.tuning,
  };
}
