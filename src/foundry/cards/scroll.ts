/** The Foundry types do not describe the chat log's members yet. */
interface Log {
  readonly rendered: boolean;
  readonly isAtBottom?: boolean;
  scrollBottom?(): unknown;
}

/** Foundry scrolls for a new message, but not for one that grows. Call this before it grows, and the result after. */
export function holdBottom(): () => void {
  const logs: (Log | null | undefined)[] = [ui.chat, ui.chat.popout];
  const following = logs.filter((log) => log?.rendered && log.isAtBottom);
  return () => following.forEach((log) => log?.scrollBottom?.());
}
