import { complete } from "../../rules/stat-block/complete";
import { readStatBlocks } from "../../rules/stat-block/read";
import { keyNamed } from "../../rules/stat-block/words";
import { listed, t } from "../base/i18n";
import type { Fields } from "../ui/memory";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { knownItems, type KnownItems } from "./catalogue";
import { createActors, type NewActor, faultText } from "./import";
import { type BlockPreview, leftOutText, previewOf } from "./preview";
import { ACTOR_TYPES, type ActorType, typeIn } from "./to-documents";

interface PasteView {
  readonly types: readonly ActorType[];
  readonly blocks: (BlockPreview & { readonly field: string })[];
  /** Why there is nothing to create. */
  readonly problem: string;
  readonly leftOut: string;
  readonly create: string;
}

class PasteWindow extends WidgetWindow<PasteView> {
  static override DEFAULT_OPTIONS = {
    id: "staredown-paste",
    classes: ["sd-paste"],
    window: { title: "STAREDOWN.StatBlock.paste" },
    position: { width: 900 },
  };

  constructor(private readonly known: KnownItems) {
    super();
  }

  protected widget(): Widget<PasteView> {
    let creating = false;
    let focused = false;
    return {
      key: "paste",
      template: "stat-blocks/paste",
      view: (fields) => this.#view(fields),
      watches: () => false,
      drawn(root) {
        if (!focused) root.querySelector("textarea")?.focus();
        focused = true;
      },
      actions: {
        create: async (_button, fields) => {
          const { cast } = this.#read(fields);
          if (creating || cast.length === 0) return;
          creating = true;
          const actors = await createActors(cast, this.known).finally(() => (creating = false));
          if (actors.length === 0) return;
          for (const name of Object.keys(fields)) delete fields[name];
          const names = listed(actors.map(({ name }) => name));
          ui.notifications.info(foundry.utils.escapeHTML(t("StatBlock.created", { names })));
          await this.close();
        },
      },
    };
  }

  #read(fields: Fields): { cast: (NewActor & { field: string })[]; problem: string; leftOut: string } {
    const text = String(fields.text ?? "");
    const reading = readStatBlocks(text);
    if (!reading.ok) return { cast: [], problem: faultText(reading.fault), leftOut: "" };
    const chosen = (field: string): ActorType | undefined => keyNamed(ACTOR_TYPES, String(fields[field]));
    const cast = reading.blocks.map((block, index) => {
      const field = `type.${index}.${block.name}`;
      const type = chosen(field) ?? typeIn(block) ?? chosen("type") ?? "npc";
      return { ...complete(block, this.known.catalogue), type, field };
    });
    const problem = cast.length === 0 && text.trim() ? t("StatBlock.nothing") : "";
    return { cast, problem, leftOut: leftOutText(reading.leftOut) };
  }

  #view(fields: Fields): PasteView {
    const { cast, problem, leftOut } = this.#read(fields);
    return {
      types: ACTOR_TYPES,
      blocks: cast.map((one) => ({ ...previewOf(one, one.type), field: one.field })),
      problem,
      leftOut,
      create: cast.length > 1 ? t("StatBlock.createMany", { count: cast.length }) : t("StatBlock.createOne"),
    };
  }
}

let opened: PasteWindow | undefined;

export async function openPasteWindow(): Promise<void> {
  const known = await knownItems();
  if (!opened || opened.state === PasteWindow.RENDER_STATES.CLOSED) opened = new PasteWindow(known);
  await opened.render({ force: true });
}
