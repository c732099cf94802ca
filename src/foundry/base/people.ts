import { documentOf } from "./documents";

/** All tokens of one linked actor are one person. */
export function personOf(uuid: string): string {
  const document = documentOf(uuid);
  return document instanceof TokenDocument && document.actorLink ? `Actor.${document.actorId}` : uuid;
}

export function tokensOf(person: string): string[] {
  return game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter(({ actorLink, actorId }) => actorLink && `Actor.${actorId}` === person).map(({ uuid }) => uuid),
  );
}

export function sceneOf(uuid: string): string | null {
  const [root, id = null] = uuid.split(".");
  return root === "Scene" ? id : null;
}

/** Changes those of an actor's tokens, on every scene, that pass the test and that this user may change. */
export function updateTokensOf(actor: Actor, test: (token: TokenDocument) => boolean, changes: object): void {
  // A compendium's copy of an actor may have the same id.
  if (actor.pack) return;
  const isOwn = (token: TokenDocument): boolean => (actor.isToken ? token === actor.token : token.actorId === actor.id);
  for (const scene of game.scenes) {
    const tokens = scene.tokens.filter((token) => test(token) && isOwn(token) && token.isOwner);
    const updates = tokens.map(({ id }) => ({ _id: id, ...changes }));
    if (updates.length > 0) void scene.updateEmbeddedDocuments("Token", updates, outsideUndo());
  }
}

/** Options for a change of ours to tokens that follows a user's own, so that Ctrl+Z takes back theirs and not ours. */
export function outsideUndo(): object {
  // The Foundry types list this option for a document's own update, but not for those of embedded ones.
  return { isUndo: true };
}
