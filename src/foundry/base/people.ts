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
