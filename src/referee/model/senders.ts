import type { Command, Order } from "./commands";
import type { User } from "./world";

/** "anyone" still has to own whoever they act for, which the command's handler checks. */
export type Sender = "anyone" | "gm";

/** Who may send each command. A new command does not compile until it is listed. */
export const SENDERS: Readonly<Record<Command["kind"], Sender>> = {
  sync: "anyone",

  // The round
  evade: "anyone",
  intend: "anyone",
  takeCover: "anyone",
  keepCards: "gm",

  // Staredowns
  start: "gm",
  declare: "anyone",
  chooseThreats: "anyone",
  hunch: "anyone",
  say: "anyone",
  tell: "anyone",
  demand: "anyone",
  offer: "anyone",
  answerOffer: "anyone",
  buyLeverage: "anyone",
  help: "anyone",
  giveLeverage: "gm",
  judgeHelp: "gm",
  hunches: "gm",
  showCourse: "gm",
  putBack: "gm",
  arrange: "gm",
  adjust: "gm",
  remove: "gm",
  keepIn: "gm",
  look: "gm",
  stepBack: "gm",
  proceed: "gm",
  resume: "gm",
  pace: "gm",
  join: "gm",
  end: "gm",
  afresh: "gm",

  // Story Points outside a roll
  awardPoints: "gm",
  chargePoints: "gm",
  resetPoints: "gm",
  undoPoints: "gm",
  spendPoints: "anyone",
  givePoints: "anyone",

  // New cards
  test: "anyone",
  engage: "anyone",
  propose: "anyone",
  call: "gm",
  harm: "gm",
  heal: "gm",

  // Cards
  lock: "anyone",
  ally: "anyone",
  roll: "anyone",
  animalRoll: "anyone",
  answerCall: "anyone",
  rollForRest: "gm",
  showDifficulty: "gm",
  spend: "anyone",
  pass: "anyone",
  aim: "anyone",
  advantage: "anyone",
  spread: "anyone",
  lookAtStances: "gm",
  rule: "gm",
  close: "gm",
  undo: "gm",
  correct: "gm",
  void: "gm",
  totalHit: "anyone",
  applyHit: "gm",
  undoHit: "gm",
  answerHit: "gm",
};

/** Only a GM may waive what the rules would refuse. */
export function maySend(user: User, command: Order): boolean {
  const waives = "waive" in command && command.waive === true;
  const senders: Partial<Record<Order["kind"], Sender>> = SENDERS;
  return user.gm || (senders[command.kind] === "anyone" && !waives);
}
