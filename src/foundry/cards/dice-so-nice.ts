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
