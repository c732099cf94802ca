import { type Card, isRolled, type Part } from "../../referee/model/card";
import { isVeiled } from "../../referee/model/card-privacy";
import { totalOfRoll } from "../../rules/exchange/roll";
import { membersOf } from "../../rules/exchange/exchange";
import { hitText } from "./hit-text";
import { inCommas, labelled, t } from "../base/i18n";
import { pointsText } from "./story-points";
import { resultText, statusText } from "./account";
import { eventText } from "./event";
import { reportText } from "./report-text";
import { addendTexts, nameList, namesOf } from "./members";

/** What a card says where our code does not run, as when the module is switched off. It holds only what is public. */
export function fallbackText(card: Card): string {
  if (card.points) return pointsText(card.points).join("\n");
  const hits = card.hostHits?.map((hit, _index, all) => hitText(hit, all)).filter(Boolean) ?? [];
  const report = [card.takenBack ? t("Report.takenBack") : [], card.report ? reportText(card) : []].flat();
  const parts = card.parts.flatMap((part) => partLines(part, isVeiled(card, part)));
  return [...report, ...eventLines(card), ...parts, ...hits].join("\n");
}

function eventLines(card: Card): string[] {
  const event = eventText(card);
  const tally = card.parts.some((part) => isVeiled(card, part)) ? null : event?.tally;
  return [event?.title, event?.reason, event?.terms, tally].flatMap((line) => line || []);
}

function partLines(part: Part, veiled: boolean): string[] {
  // Harm from outside a fight is dealt by nobody, who has no id.
  const people = membersOf(part).filter(({ id }) => id);
  const heading = labelled(t(`Card.Kind.${part.kind}`), namesOf(people));
  if (!isRolled(part)) return [heading, statusText(part)];
  if (veiled) return [heading, t("Card.unseenRoll")];
  const rolls = part.sides
    .filter(({ dice }) => dice.length > 0)
    .map((side) =>
      t("Card.plainRoll", {
        names: nameList(side.members),
        total: totalOfRoll(side),
        working: inCommas([side.dice.join(" + "), ...addendTexts([...side.terms, ...side.difficulty])]),
      }),
    );
  const { spends, verdict, consequences, notes } = resultText(part);
  return [heading, ...rolls, ...spends, verdict, ...consequences, ...notes];
}
