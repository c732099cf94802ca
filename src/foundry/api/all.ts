import { act, roll } from "../hotbar/calls";
import { send } from "../session/send";
import { spring, startPrepared } from "../staredown/prepared/calls";
import { declare, hunch, start, view } from "./calls";
import { answerOffer, buyLeverage, demand, giveLeverage, help, judgeHelp, offer, say, tell } from "./talk";

export const calls = {
  ...{ start, startPrepared, spring, declare, hunch, view, send, roll, act, importStatBlocks },
  ...{ say, tell, giveLeverage, buyLeverage, help, judgeHelp, demand, offer, answerOffer },
};

async function importStatBlocks(text: string, options?: { type?: string }): Promise<Actor[]> {
  return (await import("../stat-blocks/import")).importStatBlocks(text, options);
}
