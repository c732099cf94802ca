import { type Portrait, surrenderedOn } from "../../referee/model/staredown";
import type { Moment } from "../../referee/model/staredown-moments";
import { recentMoments } from "../../referee/model/staredown-talk";
import { onChange } from "../base/changes";
import { PACKAGE_ID } from "../base/package";
import { staredownsAtLoad } from "../session/at-load";
import { latestRecords } from "../session/session";
import { lineOf } from "../words/lines";
import { identify, uuidIn } from "./people";

type Name =
  "start" | "turn" | "surrender" | "volley" | "deal" | "say" | "demand" | "offer" | "refusal" | "help" | "leverage";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig extends Record<`staredown.${Name}`, (event: object) => void> {}
  }
}

/** A card that is put back is no news. */
const deletedCards = new Set<string | null>();

/** By encounter, the ids of the moments that this browser has heard of. They outlive it, in case it is put back. */
const heard = new Map<string, readonly string[]>();

export function fireHooks(): void {
  onChange((change) => change.kind === "encounter" && announceMoments(change.id));
  Hooks.on("deleteChatMessage", ({ id, flags }) => void (flags[PACKAGE_ID] && deletedCards.add(id)));
  Hooks.on("createChatMessage", ({ id }) => void (deletedCards.delete(id) || announceCard(id ?? "")));
}

function newMomentsIn(combat: string): { staredown: string; moment: Moment }[] {
  const record = latestRecords().encounter(combat);
  if (record.state !== "ok") return [];
  const all = record.body.staredowns.flatMap((one) =>
    recentMoments(one).map((moment) => ({ staredown: one.id, moment })),
  );
  const before =
    heard.get(combat) ??
    staredownsAtLoad(combat)
      .flatMap(recentMoments)
      .map(({ id }) => id);
  heard.set(
    combat,
    all.map(({ moment }) => moment.id),
  );
  return all.filter(({ moment }) => !before.includes(moment.id));
}

function announceMoments(combat: string): void {
  for (const { staredown, moment } of newMomentsIn(combat)) {
    const [name, fields] = hookFor(moment);
    Hooks.callAll(`${PACKAGE_ID}.${name}`, { id: staredown, turn: moment.turn, ...identify(moment.who), ...fields });
  }
}

function hookFor(moment: Moment): [Name, object] {
  switch (moment.kind) {
    case "line":
      return ["say", { line: moment.words }];
    case "demand":
      return ["demand", { words: moment.words }];
    case "offer":
      return ["offer", { terms: moment.words }];
    case "refusal":
      return ["refusal", { terms: moment.words, withdrawn: moment.withdrawn }];
    case "help":
      return ["help", { friend: moment.friend.uuid, how: moment.how, state: moment.state }];
    case "leverage":
      return ["leverage", { source: moment.leverage.source, called: moment.leverage.name }];
  }
}

/** A staredown's card reaches every browser and holds only what is public, so the other hooks follow it. */
export function announceCard(id: string): void {
  const report = latestRecords().cardOrNull(id)?.report;
  if (!report) return;
  // What was said came before what the card tells of.
  announceMoments(report.combat);
  const { cast, deal, outcomes } = report;
  const fire = (name: Name, event: object): unknown =>
    Hooks.callAll(`${PACKAGE_ID}.${name}`, { id: report.staredown, ...event });
  const surrender = (who: Portrait): unknown => fire("surrender", identify(who));

  if (report.kind === "opening") fire("start", { participants: cast.map(identify) });
  if (report.kind === "notice" && report.notice === "surrendered") cast.forEach(surrender);
  if (report.kind === "notice" && deal)
    fire("deal", { turn: report.turn, by: uuidIn(outcomes, deal.by), terms: deal.terms });
  if (report.kind !== "turn") return;

  const { turn, threats, actions, volley } = report.turn;
  const participants = cast.map((who) => ({
    ...identify(who),
    threatens: uuidIn(cast, threats[who.id]?.target),
    action: actions[who.id] ?? null,
    line: lineOf(report.turn, who.id, cast),
  }));
  fire("turn", { turn, ended: report.ended !== null, participants });
  cast.filter((who) => surrenderedOn(report.turn, who.id)).forEach(surrender);
  const shots = volley?.waves.flat().map(({ by, hits, hitsHostage }) => ({
    by: uuidIn(cast, by),
    target: hitsHostage ? (cast.find((who) => who.id === by)?.hostage?.uuid ?? null) : uuidIn(cast, hits),
    hostage: hitsHostage ? hits : null,
  }));
  if (shots) fire("volley", { turn, shots });
}
