import { membersOf } from "../../rules/exchange/exchange";
import { world } from "../session/world";
import { records } from "../session/session";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: () => void;
      diceSoNiceRollStart: typeof usePlayersDice;
    }
  }
}

/** The little that we read of the Dice So Nice module, which has no type definitions. */
interface WithDice {
  readonly dice3d?: { waitFor3DAnimationByMessageID(id: string | null): Promise<unknown> };
}

/**
 * The module animates a message's rolls by itself, those added by an update too, so we hand it nothing.
 * Returns a test of whether this message's dice are still in the air, and calls `landed` once they are not.
 */
export function watchDice(message: ChatMessage & { _dice3danimating?: boolean }, landed: () => void): () => boolean {
  let shown = 0;
  return () => {
    const { length } = message.rolls;
    // The module adds itself to `game`.
    const { dice3d } = game as WithDice;
    if (!dice3d || !message._dice3danimating || shown === length) return false;
    void dice3d.waitFor3DAnimationByMessageID(message.id).then(() => {
      shown = length;
      landed();
    });
    return true;
  };
}

/** The module throws the dice of a message's author, who is always the referee. A player should see her own. */
export function usePlayersDice(message: string | null, thrown: { user: User }): void {
  const parts = records().cardOrNull(message ?? "")?.parts ?? [];
  const owners = parts.flatMap(membersOf).flatMap(({ id }) => world.ownersOf(id));
  thrown.user = game.users.get(owners.includes(game.user.id) ? game.user.id : (owners[0] ?? "")) ?? thrown.user;
}
