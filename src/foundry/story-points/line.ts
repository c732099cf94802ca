import { t } from "../base/i18n";
import { records } from "../session/session";
import { type Button, button } from "../ui/button";
import { mount } from "../ui/widget";
import { type PointsWords, pointsWords } from "../words/story-points";
import template from "../../../templates/story-points/line.hbs";

interface LineView {
  readonly words: PointsWords | null;
  readonly undo: Button | null;
}

/** Draws a line about Story Points in the chat. */
export function mountPointsLine(root: HTMLElement, id: string): void {
  mount(root, {
    key: id,
    template,
    view: () => lineView(id),
    watches: (change) => change.kind === "card" && change.id === id,
  });
}

function lineView(id: string): LineView {
  const line = records().cardOrNull(id)?.points;
  if (!line) return { words: null, undo: null };
  const mayUndo = game.user.isGM && !line.undone;
  return {
    words: pointsWords(line),
    undo: mayUndo ? button("undo", t("Points.undo"), { kind: "undoPoints", line: id }) : null,
  };
}
