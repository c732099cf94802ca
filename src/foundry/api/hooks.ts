import { type Portrait, surrenderedOn } from "../../referee/model/staredown";
import { PACKAGE_ID } from "../base/package";
import { latestRecords } from "../session/session";
import { lineOf } from "../words/lines";
import { identify, uuidIn } from "./people";

type Name = "start" | "turn" | "surrender" | "volley";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "staredown.start": (event: object) => void;
      "staredown.turn": (event: object) => void;
      "staredown.surrender": (event: object) => void;
      "staredown.volley": (event: object) => void;
    }
  }
}

/** A staredown's card is created once, reaches every browser and holds only what is public, so the hooks follow it. */
export function announceCard(id: string): void {
  const report = latestRecords().cardOrNull(id)?.report;
  if (!report) return;
  const { cast } = report;
  const fire = (name: Name, event: object): unknown =>
    Hooks.callAll(`${PACKAGE_ID}.${name}`, { id: report.staredown, ...event });
  const surrender = (who: Portrait): unknown => fire("surrender", identify(who));

  if (report.kind === "opening") fire("start", { participants: cast.map(identify) });
  if (report.kind === "notice" && report.notice === "surrendered") cast.forEach(surrender);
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
