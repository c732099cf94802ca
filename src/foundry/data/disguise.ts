/** What a token shows of itself, or what an actor's new tokens would. */
export interface Looks {
  readonly name: string;
  readonly texture: { readonly src?: string | null };
  /** A dynamic ring draws this in place of the texture. */
  readonly ring?: { readonly subject: { readonly texture?: string | null } };
}

export interface Wearer {
  readonly name: string;
  readonly img?: string | null;
  readonly hasPlayerOwner: boolean;
  readonly prototypeToken: Looks & { readonly randomImg?: boolean; readonly prependAdjective?: boolean };
}

/** Whether the actor's portrait might tell the table something that this token does not. */
export function isDisguise(token: Looks, actor: Wearer): boolean {
  return !hasOwnName(token.name, actor) || !hasOwnArt(token, actor);
}

function hasOwnName(name: string, actor: Wearer): boolean {
  const { prototypeToken: usual } = actor;
  // A hero's token often has a short name, but "Innkeeper" may be all that is known of "Innkeeper (vampire)".
  const isShortName = actor.hasPlayerOwner && usual.name !== "" && actor.name.includes(usual.name);
  const own = isShortName ? [actor.name, usual.name] : [actor.name];
  // Foundry can number new tokens, and put an adjective before their names.
  const unnumbered = name.replace(/\s+(\(\d+\)|#?\d+)$/, "");
  const isOwn = (one: string): boolean =>
    [name, unnumbered].includes(one) || (usual.prependAdjective === true && unnumbered.replace(/^\S+ /, "") === one);
  return own.some(isOwn);
}

function hasOwnArt({ texture, ring }: Looks, { img, prototypeToken: usual }: Wearer): boolean {
  if ((ring?.subject.texture ?? "") !== (usual.ring?.subject.texture ?? "")) return false;
  const [art, usualArt] = [texture.src ?? "", usual.texture.src ?? ""];
  return art === usualArt || art === img || (usual.randomImg === true && isMatch(art, usualArt));
}

/** Foundry picks each token's art from the files that fit a pattern, such as "goblin-*.webp" or "{rat,bat}.webp". */
function isMatch(path: string, wildcard: string): boolean {
  const pattern = unescaped(wildcard)
    .replace(/[.+^$()|[\]\\]/g, "\\$&")
    .replace(/\{([^{}]*)\}|[{}]/g, (_all, options?: string) => `(${options?.replaceAll(",", "|") ?? ""})`)
    .replaceAll("?", ".")
    .replace(/\*+/g, ".*");
  return new RegExp(`^${pattern}$`).test(unescaped(path));
}

/** A path may be stored with "%20" for a space, or without. */
function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
