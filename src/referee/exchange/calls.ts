import { withAddend } from "../../rules/exchange/addends";
import { isRolled, type UnrolledPart } from "../model/card";
import type { OrderOf } from "../model/commands";
import { ensure } from "../model/refusal";
import { correct } from "./corrections";
import type { CardDraft } from "./draft";
import { rollTest, thoseConcerned } from "./opening";

export function call(draft: CardDraft, order: OrderOf<"call">): void {
  const { using, hidden = false, difficulty = draft.context.settings.tuning.difficulty } = order;
  draft.card.call = { using, hidden };
  for (const figure of thoseConcerned(draft, order)) draft.newPart({ kind: "called" }, [[figure], []]);
  setDifficulty(draft, difficulty);
}

export async function answerCall(
  draft: CardDraft,
  part: UnrolledPart,
  chosen: Pick<OrderOf<"answerCall">, "modifier" | "extraDice" | "switchedOn" | "visibility">,
): Promise<void> {
  const [side] = part.sides;
  ensure(draft.card.call, "closed");
  ensure(draft.ownsOneOf(side.members), "notYours");
  side.byGm = side.members.some(({ id }) => draft.context.actsForPlayer(id)) || undefined;
  await rollTest(draft, part, { ...chosen, using: draft.card.call.using }, chosen.visibility);
}

/** Someone who has been deleted is passed over, so that they hold nobody else up. */
export async function rollForRest(draft: CardDraft, { visibility }: OrderOf<"rollForRest">): Promise<void> {
  const left = draft.card.parts.flatMap((part) =>
    part.status === "open" && draft.characterOf(part.sides[0].members[0]) ? [part] : [],
  );
  ensure(left.length > 0, "closed");
  for (const part of left) await answerCall(draft, part, { visibility });
}

/** Everyone was called against one Difficulty, so a correction of it holds for them all. */
export async function correctDifficulty(draft: CardDraft, difficulty: number): Promise<void> {
  setDifficulty(draft, difficulty);
  for (const part of draft.card.parts.filter(isRolled)) await correct(draft, part, { difficulty });
}

export function showDifficulty(draft: CardDraft): void {
  const { call } = draft.card;
  ensure(call?.hidden, "closed");
  const [secret] = draft.openSecrets();
  const { difficulty = 0 } = secret;
  call.hidden = false;
  secret.difficulty = undefined;
  setDifficulty(draft, difficulty);
}

function setDifficulty(draft: CardDraft, difficulty: number): void {
  if (draft.card.call?.hidden) draft.openSecrets()[0].difficulty = difficulty;
  else
    for (const { sides } of draft.card.parts)
      sides[0].difficulty = withAddend(sides[0].difficulty, "difficulty", difficulty);
}
