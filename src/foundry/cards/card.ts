import { type HitView, hitViews } from "../host/hit-view";
import { pickWeapon } from "../host/weapon-picker";
import { refusalText } from "../base/notify";
import { noteCodeSaved } from "../ports/key-names";
import { records, tab } from "../session/session";
import { goToCard } from "../staredown/seats/waiting-cards";
import { type Fields, memoryOf } from "../ui/memory";
import { mount } from "../ui/widget";
import { type EventView, eventView } from "./call";
import { watchDice } from "./dice-so-nice";
import { type PartView, partView } from "./part";
import { reportView } from "./report";
import { partContext } from "./context";
import template from "../../../templates/cards/card.hbs";

interface CardView {
  readonly report: ReturnType<typeof reportView>;
  readonly event: EventView | null;
  readonly parts: readonly PartView[];
  readonly hits: readonly HitView[];
  readonly looked: boolean;
  readonly fault: string | null;
}

/** Draws one copy of a card, in the log, a notification or a pop-out. */
export function mountCard(root: HTMLElement, message: ChatMessage): void {
  const id = message.id ?? "";
  const isRolling = watchDice(message, () => redraw());
  let isLive = false;
  let reportsOn: string | undefined;
  let shown = "";
  let scroll: (() => void) | undefined;

  const view = (fields: Fields): CardView => {
    const record = records().card(id);
    if (record.state !== "ok")
      return { report: null, event: null, parts: [], hits: [], looked: false, fault: refusalText(record.state) };
    const card = record.body;
    const context = { id, card, fields, rolling: isRolling() };
    const parts = card.parts.map((part, index) => partView(partContext(context, part, index), part));
    const hits = hitViews(id, card, fields);
    const report = reportView(card);
    const hasButtons = hits.some(({ buttons }) => buttons.length > 0) || report?.asksToSaveCode === true;
    isLive = parts.some(({ live }) => live) || hasButtons;
    reportsOn = card.report?.combat;
    const stands = parts.some(({ status }) => status !== "void");
    const isKeyMissing = stands && tab().views.privateView({ kind: "card", id })?.keyMissing;
    return {
      report,
      event: eventView(context),
      parts,
      hits,
      looked: card.looked ?? false,
      fault: isKeyMissing ? refusalText("locked") : null,
    };
  };

  const redraw = mount(root, {
    key: id,
    template,
    view(fields) {
      const model = view(fields);
      const json = JSON.stringify(model);
      // A card that its reader unfolds must not move from under the pointer.
      scroll = json === shown ? undefined : holdBottom();
      shown = json;
      return model;
    },
    // A finished card ignores the rest of the game, however long the log is. Others are redrawn only if they differ.
    watches(change) {
      if (change.kind === "card" && change.id === id) return true;
      const isOfGame = change.kind === "card" || change.kind === "encounter" || change.kind === "world";
      const mayDiffer = (isLive && isOfGame) || (change.kind === "encounter" && change.id === reportsOn);
      return mayDiffer && JSON.stringify(view(memoryOf(id).fields)) !== shown;
    },
    actions: {
      goToCard: ({ dataset: { uuid = "" } }) => goToCard({ card: id, uuid }),
      showCode: async () => (await import("../settings/recovery")).openRecovery(),
      skipCode: () => noteCodeSaved(records().keyNames()),
    },
    entered: pickWeapon,
    sent({ kind }, fields) {
      if (kind === "correct" || kind === "spread") for (const name in fields) fields[name] = undefined;
    },
    drawn: () => scroll?.(),
  });
}

/** The Foundry types do not describe the chat log's members yet. */
interface Log {
  readonly rendered: boolean;
  readonly isAtBottom?: boolean;
  scrollBottom?(): unknown;
}

/** Scrolling lays the page out, so a log is scrolled once for all the cards that are drawn together. */
const toScroll = new Set<Log>();

/** Foundry scrolls for a new message, but not for one that grows. Call this before it grows, and the result after. */
function holdBottom(): () => void {
  const logs: (Log | null | undefined)[] = [ui.chat, ui.chat.popout];
  const following = logs.flatMap((log) => (log?.rendered && (toScroll.has(log) || log.isAtBottom) ? log : []));
  return () => {
    for (const log of following) toScroll.add(log);
    queueMicrotask(scrollLogs);
  };
}

function scrollLogs(): void {
  for (const log of toScroll) log.scrollBottom?.();
  toScroll.clear();
}
