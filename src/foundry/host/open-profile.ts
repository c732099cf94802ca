import { dataOf } from "../data/actors";

/** Our own actors have a sheet instead. */
export function mayEditProfile(actor: Actor): boolean {
  return actor.isOwner && !dataOf(actor);
}

export async function openProfile(actor: Actor): Promise<void> {
  const { showProfile } = await import("./profile-window");
  await showProfile(actor);
}
