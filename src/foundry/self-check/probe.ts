import * as v from "valibot";
import { Text } from "../../referee/model/schemas";
import { PACKAGE_ID, SOCKET_CHANNEL } from "../base/package";
import { clock } from "../ports/browser";

/** `user` is who the payload claims to be from, to compare with what the server says. */
const Signal = v.object({ probe: Text, user: Text, heard: v.optional(v.object({ sender: v.unknown() })) });

/** Another tab's word that a probe reached it. */
export interface Answer {
  readonly user: string;
  /** The server named the right sender, both of the probe and of this answer. */
  readonly signed: boolean;
}

export interface Soundings {
  /** Those who heard a message addressed to one player. */
  readonly whisper: readonly Answer[];
  /** Those who heard a message addressed to everyone. */
  readonly rollCall: readonly Answer[];
  /** This browser has another tab with this user in it. */
  readonly hasTwin: boolean;
}

const POLL_MS = 250;
/** Nothing says whether a tab in another browser exists, so each one has at least this long to answer. */
const LEAST_MS = 1500;
const MOST_MS = 8000;

const answers = new Map<string, Answer[]>();
/** Tabs of one browser can reach each other without the server, which shows whether an answer is owed. */
let twins: BroadcastChannel | undefined;
let hasTwin = false;

export function answerTwins(): void {
  twins = new BroadcastChannel(`${PACKAGE_ID}.${game.world.id}.${game.user.id}`);
  twins.onmessage = ({ data }) => (data === "ask" ? twins?.postMessage("here") : (hasTwin = true));
}

export function answerProbe(payload: unknown, sender: unknown): void {
  if (!v.is(Signal, payload)) return;
  const me = game.user.id;
  const { probe, user, heard } = payload;
  if (heard) answers.get(probe)?.push({ user, signed: sender === user && heard.sender === me });
  // A probe that this tab sent may echo back to it.
  else if (!answers.has(probe) && game.users.get(user)?.isGM)
    emit({ probe, user: me, heard: { sender: sender ?? null } }, [user]);
}

/** Messages arrive in order, so whoever answers the roll call without having answered the whisper never got it. */
export async function takeSoundings(players: readonly string[]): Promise<Soundings> {
  const me = game.user.id;
  hasTwin = false;
  twins?.postMessage("ask");
  const whisper = ask(players.slice(0, 1));
  const rollCall = ask([...players, me]);
  const isOwed = (): boolean => [...players, ...(hasTwin ? [me] : [])].some((id) => !includes(rollCall, id));
  for (let waited = 0; waited < (isOwed() ? MOST_MS : LEAST_MS); waited += POLL_MS) {
    await new Promise<void>((resolve) => clock.after(POLL_MS, resolve));
  }
  return { whisper, rollCall, hasTwin };
}

export function includes(heard: readonly Answer[], id: string): boolean {
  return heard.some(({ user }) => user === id);
}

function ask(recipients: string[]): Answer[] {
  const probe = foundry.utils.randomID();
  const heard: Answer[] = [];
  answers.set(probe, heard);
  // An empty list may mean everyone.
  if (recipients.length > 0) emit({ probe, user: game.user.id }, recipients);
  return heard;
}

function emit(signal: v.InferOutput<typeof Signal>, recipients: string[]): void {
  game.socket.emit(SOCKET_CHANNEL, signal, { recipients });
}
