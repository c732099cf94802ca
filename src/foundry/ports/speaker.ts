import type { Card } from "../../referee/model/card";
import { actorOf, documentOf } from "../base/documents";
import { t } from "../base/i18n";
import { world } from "./world";

/** Whoever opened the exchange. A staredown's reports, and what the GM asks of several people, have nobody. */
export function actingOn(card: Card | null): string | null {
  if (!card || card.report || card.parts.length !== 1) return null;
  return card.parts[0]?.sides[0].members[0]?.id || null;
}

/** Other modules draw a speaker's name and picture for everyone, so a hidden figure or a GM's private roll has none. */
export function speakerFor(uuid: string | null, isPublic: boolean): ChatMessage.CreateData["speaker"] {
  const figure = uuid ? world.figure(uuid) : null;
  if (!figure || figure.hidden || (!isPublic && figure.owners.length === 0)) return { alias: t("title") };
  const document = documentOf(figure.uuid);
  const token = document instanceof TokenDocument ? document : null;
  return { scene: token?.parent?.id, token: token?.id, actor: actorOf(figure.uuid)?.id, alias: figure.name };
}
