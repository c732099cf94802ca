export async function openProfile(actor: Actor): Promise<void> {
  const { showProfile } = await import("./profile-window");
  await showProfile(actor);
}
