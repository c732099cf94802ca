import { membersOf } from "../../rules/exchange/exchange";
import type { Card } from "../model/card";
import { cardSealSpec, type CardSecrets, type SideSecret } from "../model/card-secrets";
import { type OwnView, ownView } from "./own-view";
import { type Secrets, staredownSealSpec } from "../model/staredown-secrets";
import type { Encounter, Staredown } from "../model/staredown";
import type { Vault } from "./vault";
import type { Address, User, World } from "../model/world";

export interface StaredownView {
  /** The phase that the choices in `own` were made in. */
  readonly phase: string;
  /** The referee does not have its key. */
  readonly keyMissing: boolean;
  /** By participant id. */
  readonly own: Readonly<Record<string, OwnView>>;
}

/** The secrets of one record that one user may know. The rest of what they see is the record's public part. */
export interface PrivateView {
  readonly staredowns: Readonly<Record<string, StaredownView>>;
  /** For a card, by side. */
  readonly sides: readonly (SideSecret | null)[];
  /** For a card: the referee does not have its key. */
  readonly keyMissing: boolean;
}

/** A record with its seals opened. Null secrets are those whose key is missing. */
export type Opened =
  | { readonly staredowns: readonly { readonly staredown: Staredown; readonly secrets: Secrets | null }[] }
  | { readonly card: Card; readonly secrets: CardSecrets | null };

export type Owners = (uuid: string) => readonly string[];

export function ownersIn(world: World): Owners {
  const known = new Map<string, readonly string[]>();
  return (uuid) => {
    const owners = known.get(uuid) ?? world.ownersOf(uuid);
    known.set(uuid, owners);
    return owners;
  };
}

/** Whether a user is sent a private view of this record. It follows from public facts, so being sent one tells nothing. */
export function hasPrivateView(user: User, body: Encounter | Card, owners: Owners): boolean {
  const isCard = "parts" in body;
  if (isCard ? !body.seal : body.staredowns.length === 0) return false;
  const figures = isCard
    ? body.parts.flatMap(membersOf).map(({ id }) => id)
    : body.staredowns.flatMap(({ participants }) => participants.map(({ uuid }) => uuid));
  return user.gm || figures.some((uuid) => owners(uuid).includes(user.id));
}

export function openSeals({ id }: Address, body: Encounter | Card, vault: Vault): Opened {
  if ("parts" in body) return { card: body, secrets: body.seal && vault.open(body.seal, cardSealSpec(id)) };
  return {
    staredowns: body.staredowns.map((staredown) => ({
      staredown,
      secrets: vault.open(staredown.seal, staredownSealSpec(id, staredown)),
    })),
  };
}

/** The only way that a secret leaves the referee. It lists what the user may see, rather than remove what they may not. */
export function viewFor(user: User, opened: Opened, owners: Owners): PrivateView {
  const owns = (uuid: string): boolean => owners(uuid).includes(user.id);
  const isPlayers = (uuid: string): boolean => owners(uuid).length > 0;

  if ("card" in opened) {
    const { card, secrets } = opened;
    const sides = (card.parts[0]?.sides ?? []).map(({ members, byGm }, index): SideSecret | null => {
      const secret = secrets?.[index];
      const figures = members.map(({ id }) => id);
      if (!secret || !(user.gm || figures.some(owns))) return null;
      const hidden = user.gm && figures.some(isPlayers) && !byGm && !card.looked;
      // A nerve roll is its roller's alone, though their allies share the stance.
      const nerve = user.gm || owns(figures[0] ?? "") ? secret.nerve : null;
      return {
        plan: hidden ? null : secret.plan,
        nerve,
        ...(user.gm && card.call && { difficulty: secret.difficulty }),
      };
    });
    return { staredowns: {}, sides, keyMissing: !secrets };
  }

  const staredowns = opened.staredowns.map(({ staredown, secrets }): [string, StaredownView] => {
    const own = staredown.participants.flatMap(({ id, uuid }) => {
      const secret = secrets?.[id];
      if (!secret || !(user.gm || owns(uuid))) return [];
      const hidden = user.gm && isPlayers(uuid) && staredown.locked[id] === "own" && !staredown.looked;
      return [[id, ownView(staredown, id, secret, { choice: !hidden, gmOnly: user.gm })] as const];
    });
    return [staredown.id, { phase: staredown.phase.id, keyMissing: !secrets, own: Object.fromEntries(own) }];
  });
  return { staredowns: Object.fromEntries(staredowns), sides: [], keyMissing: false };
}
