import type { OrderOf } from "../../referee/model/commands";
import type { Manoeuvre } from "../../rules/staredown/actions";
import { personOf } from "../base/people";
import type { Who } from "../hotbar/who";
import { find, obey } from "./address";
import { refuse, uuidOf } from "./people";

interface HelpOptions extends Pick<OrderOf<"help">, "modifier" | "extraDice" | "switchedOn"> {
  readonly pair?: OrderOf<"help">["using"];
}

export async function say(who: Who, line: string): Promise<void> {
  await obey({ kind: "say", ...find(who).at, line });
}

export async function tell(who: Who, manoeuvre: Manoeuvre): Promise<void> {
  await obey({ kind: "tell", ...find(who).at, manoeuvre });
}

export async function giveLeverage(who: Who, name?: string | null): Promise<void> {
  await obey({ kind: "giveLeverage", ...find(who).at, name: name ?? undefined });
}

export async function buyLeverage(who: Who): Promise<void> {
  await obey({ kind: "buyLeverage", ...find(who).at });
}

export async function help(friend: Who, who: Who, how: string, options?: HelpOptions): Promise<void> {
  const { combat, staredown, who: helps } = find(who).at;
  const { pair: using, modifier, extraDice, switchedOn } = { ...options };
  await obey({
    kind: "help",
    combat,
    staredown,
    friend: uuidOf(friend),
    helps,
    how,
    using,
    modifier,
    extraDice,
    switchedOn,
  });
}

export async function judgeHelp(friend: Who, who: Who, worked: boolean): Promise<void> {
  const { staredown, at } = find(who);
  const person = personOf(uuidOf(friend));
  const tried = staredown.helps.find((one) => one.friend.person === person && one.who === at.who) ?? refuse("noHelp");
  await obey({ kind: "judgeHelp", ...at, help: tried.id, worked });
}

export async function demand(who: Who, words: string): Promise<void> {
  await obey({ kind: "demand", ...find(who).at, words });
}

export async function offer(who: Who, terms: string): Promise<void> {
  await obey({ kind: "offer", ...find(who).at, terms });
}

export async function answerOffer(who: Who, accept: boolean): Promise<void> {
  const { staredown, at } = find(who);
  await obey({ kind: "answerOffer", ...at, offer: staredown.offer?.id ?? refuse("noOffer"), accept });
}
