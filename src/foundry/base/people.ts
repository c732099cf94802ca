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

/**
 * Foundry copies a name or a picture from an actor to a token only once. When this user changes one that `follows`,
 * each token that still has the old one gets the new, and so does the prototype.
 */
export function passOnToTokens(field: "name" | "img", onToken: string, follows: (actor: Actor) => boolean): void {
  /** By uuid, what actors had when this user began to change them. */
  const former = new Map<string, unknown>();
  const hasOn = (token: object, value: unknown): boolean => foundry.utils.getProperty(token, onToken) === value;

  Hooks.on("preUpdateActor", (actor, changes) => {
    const [was, now] = [actor[field], changes[field]];
    if (!now || now === was || !follows(actor)) return;
    former.set(actor.uuid, was);
    if (actor.isToken || !hasOn(actor.prototypeToken, was)) return;
    const prototypeToken = foundry.utils.expandObject({ [onToken]: now });
    foundry.utils.mergeObject(changes, { prototypeToken }, { overwrite: false });
  });

  Hooks.on("updateActor", (actor) => {
    const was = former.get(actor.uuid);
    if (was === undefined || was === actor[field]) return;
    former.delete(actor.uuid);
    updateTokensOf(actor, (token) => hasOn(token, was), { [onToken]: actor[field] });
  });
}

/** Changes those of an actor's tokens, on every scene, that pass the test and that this user may change. */
function updateTokensOf(actor: Actor, test: (token: TokenDocument) => boolean, changes: object): void {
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
