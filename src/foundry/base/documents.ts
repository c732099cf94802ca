/** Anyone can send a uuid, and Foundry's lookup throws on some that name anything else. */
const FIGURE = /^(?<own>Actor\.\w+|Scene\.\w+\.Token\.\w+)(?<child>\.Actor\.\w+)?$/;

/** The token or actor that a figure's uuid names, if it still exists. */
export function documentOf(uuid: string): TokenDocument | Actor | null {
  const { own, child } = FIGURE.exec(uuid)?.groups ?? {};
  const found: unknown = fromUuidSync(own);
  // An unlinked token's actor has a uuid beneath the token's own, and the token may have been linked since.
  if (found instanceof TokenDocument) return child ? found.actor : found;
  return found instanceof Actor ? found : null;
}

export function actorOf(uuid: string): Actor | null {
  const document = documentOf(uuid);
  return document instanceof Actor ? document : (document?.actor ?? null);
}

/** The uuid of the figure that a combatant stands for. */
export function uuidOf(combatant: Combatant): string | null {
  return (combatant.tokenId ? combatant.token : combatant.actor)?.uuid ?? null;
}

/** The token that stands for an actor at the table, or the actor itself if it has none there. */
export function figureDocument(actor: Actor): TokenDocument | Actor {
  if (actor.token) return actor.token;
  const fighting = game.combat?.combatants.map((combatant) => combatant.token) ?? [];
  const tokens = [...fighting, ...(game.scenes.current?.tokens ?? [])];
  return tokens.find((token) => token?.actorLink && token.actorId === actor.id) ?? actor;
}
