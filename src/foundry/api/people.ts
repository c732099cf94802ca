import type { Portrait } from "../../referee/model/staredown";

/** How the API names a participant. */
export function identify({
  uuid,
  name,
  side,
}: Pick<Portrait, "uuid" | "name" | "side">): Pick<Portrait, "uuid" | "name" | "side"> {
  return { uuid, name, side };
}

export function uuidIn(cast: readonly Pick<Portrait, "id" | "uuid">[], id: string | undefined): string | null {
  return cast.find((who) => who.id === id)?.uuid ?? null;
}
