/** The referee is every card's author, so Foundry would show that GM a roll that a player made for themselves. */
export function isInAudience({ whisper }: ChatMessage): boolean {
  return whisper.length === 0 || whisper.includes(game.user.id);
}

export function isPrivate(message: ChatMessage): boolean {
  return !message.isContentVisible || !isInAudience(message);
}
