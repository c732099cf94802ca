/** The token or actor that a figure's uuid names, if it still exists. */
export function documentOf(uuid: string): TokenDocument | Actor | null {
  const [root, id = "", , tokenId = "", child] = uuid.split(".");
  if (root === "Actor") return game.actors.get(id) ?? null;
  const token = root === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId) : undefined;
  // An unlinked token's actor has a uuid beneath the token's own.
  return (child ? token?.actor : token) ?? null;
}

export function actorOf(uuid: string): Actor | null {
  const document = documentOf(uuid);
  return document instanceof Actor ? document : (document?.actor ?? null);
}

/** The uuid of the figure that a combatant stands for. */
export function uuidOf(combatant: Combatant): string | null {
  return (combatant.tokenId ? combatant.token : combatant.actor)?.uuid ?? null;
}
