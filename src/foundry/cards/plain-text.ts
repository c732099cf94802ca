import { type Card, membersOf } from "../../referee/exchange/card";
import { t } from "../i18n";

/** What a card says where our code does not run, as when the module is switched off. */
export function plainText({ report, parts }: Card): string {
  const cast = report?.cast ?? parts.flatMap(membersOf);
  return `${t("title")}: ${cast.map(({ name }) => name).join(", ")}`;
}
