export { act, roll } from "../hotbar/calls";
export { send } from "../session/send";
export { spring, startPrepared } from "../staredown/prepared/calls";
export { declare, hunch, start, view } from "./calls";
export * from "./talk";

export async function importStatBlocks(text: string, options?: { type?: string }): Promise<Actor[]> {
  return (await import("../stat-blocks/import")).importStatBlocks(text, options);
}
