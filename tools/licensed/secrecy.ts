import type { Message } from "../../src/referee/client/messenger";
import { PACKAGE_ID } from "../paths";
import { SECRET } from "../simulation/secrecy";

/** A player, and every socket frame that their browser has received. */
interface Listener {
  readonly id: string;
  readonly visitor: { readonly name: string; readonly frames: readonly string[] };
}

interface Envelope {
  readonly to: readonly string[];
  readonly message: Message;
}

const CHANNEL = new RegExp(`^(system|module)\\.${PACKAGE_ID}$`);

/** Reads the players' frames for anything that they may not know. */
export class Wiretap {
  /** Who plays each participant, by staredown and participant. */
  readonly #owners = new Map<string, string>();
  readonly #lines: { listener: Listener; line: string; revealedFrom: number }[] = [];

  allow({ id }: Listener, participant: string): void {
    this.#owners.set(participant, id);
  }

  /** Another player has locked this line in, and nothing that has arrived so far may hold it. */
  noteUnspoken(listener: Listener, line: string): void {
    this.#lines.push({ listener, line, revealedFrom: listener.visitor.frames.length });
  }

  /** Throws if a secret arrived, or if the frames lack what they must hold, and so prove nothing. */
  judge(players: readonly Listener[], keys: readonly string[]): string {
    const leaks = players.flatMap((player) => [...new Set(this.#leaksTo(player, keys))]);
    if (leaks.length > 0) throw new Error(leaks.join("\n"));

    const deaf = players.find(({ visitor }) => visitor.frames.flatMap(envelopesIn).flatMap(knownIn).length === 0);
    if (deaf) throw new Error(`Nothing is proved: ${deaf.visitor.name}'s own Defence is not among the frames.`);
    const wasHeard = this.#lines.some(({ listener, line }) =>
      listener.visitor.frames.some((one) => one.includes(line)),
    );
    if (!wasHeard) throw new Error("Nothing is proved: no locked line was played through to its reveal.");
    if (keys.length === 0) throw new Error("Nothing is proved: the GM's browser has no key to look for.");
    const count = players.reduce((sum, { visitor }) => sum + visitor.frames.length, 0);
    return `${count} frames held no message for someone else, key, Defence of another's, open secret or early line.`;
  }

  *#leaksTo(player: Listener, keys: readonly string[]): Generator<string> {
    const { name, frames } = player.visitor;
    for (const envelope of frames.flatMap(envelopesIn)) {
      if (!envelope.to.includes(player.id))
        yield `The server ignores a message's recipients: ${name} received what was addressed to someone else.`;
      if (envelope.message.type === "command") yield `${name} received another user's command.`;
      // One that was running before this test has its own owners.
      if (knownIn(envelope).some((who) => this.#isPlayed(who) && this.#owners.get(who) !== player.id))
        yield `${name} received someone else's Defence.`;
    }
    if (frames.some((frame) => keys.some((key) => frame.includes(key)))) yield `${name} received the GM's key.`;
    for (const record of frames.map(contentOf).flatMap(recordsIn)) {
      const [field] = SECRET.exec(record.replace(/"box":"[^"]*/g, "")) ?? [];
      if (field) yield `${name} received a record with a secret in the clear.`;
    }
    for (const { listener, line, revealedFrom } of this.#lines) {
      if (listener.id === player.id && frames.slice(0, revealedFrom).some((frame) => frame.includes(line)))
        yield `${name} received a locked line before its reveal.`;
    }
  }

  #isPlayed(participant: string): boolean {
    const [staredown] = participant.split(".");
    return [...this.#owners.keys()].some((one) => one.startsWith(`${staredown}.`));
  }
}

/** A frame of socket.io's is a few digits and then, for an event or an answer, a list in JSON. */
function contentOf(frame: string): unknown[] {
  const start = /^4[23]\d*(?=\[)/.exec(frame)?.[0];
  return start ? JSON.parse(frame.slice(start.length)) : [];
}

function envelopesIn(frame: string): Envelope[] {
  const [event, payload] = contentOf(frame);
  const isEnvelope = (value: unknown): value is Envelope => "to" in Object(value) && "message" in Object(value);
  return CHANNEL.test(String(event)) && isEnvelope(payload) ? [payload] : [];
}

/** The participants whose secrets a message holds. */
function knownIn({ message }: Envelope): string[] {
  const staredowns = message.type === "view" ? Object.entries(message.view?.staredowns ?? {}) : [];
  return staredowns.flatMap(([staredown, { own }]) => Object.keys(own).map((who) => `${staredown}.${who}`));
}

/** Our records are JSON in a string, wherever in a document or an update Foundry puts it. */
function recordsIn(value: unknown): string[] {
  if (typeof value === "string") return value.startsWith("{") && /"revision":.*"body":/s.test(value) ? [value] : [];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(recordsIn) : [];
}
