import type { Card } from "../../referee/model/card";
import type { Report } from "../../referee/model/staredown-report";
import { type Portrait, type Revealed, surrenderedOn } from "../../referee/model/staredown";
import type { HostHit } from "../../referee/model/host-hits";
import type { Stakes } from "../../rules/staredown/stakes";
import { listed, t } from "../base/i18n";
import { lineOf, type Named, nameIn } from "./lines";
import { worded, wordingOf } from "./wording";

/** The public part of a staredown's card, in this user's language. */
export interface Story {
  readonly title: string;
  readonly summary?: string;
  readonly deeds?: readonly Deed[];
  /** One entry for each wave. */
  readonly shots?: readonly string[];
  readonly surrenders?: readonly Deed[];
  readonly ending: string;
}

export interface Deed extends Portrait {
  readonly text: string;
  readonly line?: string;
  readonly notes?: readonly string[];
}

const say = (key: string, data?: Parameters<typeof t>[1]): string => t(`Report.${key}`, data);

/** What someone chose, as a sentence. An attack through a hostage is an attack on that hostage. */
export function deedText(who: Portrait, revealed: Revealed, cast: Named, stakes: Stakes): string {
  const [action, threat] = [revealed.actions[who.id], revealed.threats[who.id]];
  const names = { name: who.name, target: nameIn(cast, threat?.target), hostage: threat?.hostage ?? "" };
  const key = action === "attack" && threat?.hostage ? "Report.attacksHostage" : `Report.action.${action ?? "none"}`;
  return worded(wordingOf(stakes, [who]), key, names);
}

export function storyOf(report: Report, hostHits: Card["hostHits"]): Story {
  const { cast, ended } = report;
  const ending = ended ? say(`ended.${ended}`) : "";
  const names = listed(cast.map(({ name }) => name));
  const surrender = (who: Portrait, how: string): Deed => ({ ...who, text: say(how, { name: who.name }) });
  if (report.kind === "opening") return { title: say("opening"), summary: say("cast", { names }), ending };
  if (report.kind === "course") return { title: say("course"), ending: "" };
  if (report.kind === "notice") {
    const { notice, turn } = report;
    if (notice === "surrendered") {
      return { title: say("surrender"), surrenders: cast.map((who) => surrender(who, "breaks")), ending };
    }
    // Those who were removed for being hidden are not named.
    const summary = say(`notice.${notice}`, { names: names || say("someone"), turn });
    return { title: say("turn", { turn }), summary, ending };
  }

  const { turn, threats, actions, actedFor, broken, volley } = report.turn;
  const nameOf = (id = ""): string => cast.find((who) => who.id === id)?.name ?? say("someone");
  const deeds = cast.map((who): Deed => {
    const { id, name } = who;
    const [hostage, defence] = [threats[id]?.hostage, volley?.defences[id]];
    const notes = [
      hostage && say("through", { hostage }),
      defence !== undefined && say("defence", { defence }),
      volley?.heldFire.includes(id) && say("heldFire"),
      actedFor.includes(id) && say("actedFor"),
    ].filter((note) => typeof note === "string");
    const text = say(`action.${actions[id] ?? "none"}`, { name, target: nameOf(threats[id]?.target) });
    return { ...who, text, line: lineOf(report.turn, id, cast), notes };
  });
  const shots = volley?.waves.map((wave) =>
    wave
      .flatMap(({ by, hits, hitsHostage, atRisk }) => {
        const harm = harmToApply(hostHits?.find((hit) => hit.by === by));
        return [
          say(hitsHostage ? "shootsHostage" : "shoots", {
            name: nameOf(by),
            target: hitsHostage ? hits : nameOf(hits),
          }),
          harm !== undefined && say(`harm.${typeof harm === "number" ? "points" : harm}`, { harm }),
          atRisk && say("atRisk", { hostage: atRisk }),
        ];
      })
      .filter(Boolean)
      .join(" "),
  );
  const surrenders = cast
    .filter(({ id }) => surrenderedOn(report.turn, id))
    .map((who) => surrender(who, broken.includes(who.id) ? "breaks" : "yields"));
  const title = say(volley ? "volley" : surrenders.length > 0 ? "surrenderOn" : "turn", { turn });
  return { title, deeds, shots, surrenders, ending };
}

function harmToApply(hit: HostHit | undefined): number | string | undefined {
  const state = hit?.state;
  if (state?.kind === "told") return state.harm;
  return state?.kind === "ready" || state?.kind === "applying" ? state.total : undefined;
}
