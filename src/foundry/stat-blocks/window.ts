import { complete } from "../../rules/stat-block/complete";
import { readStatBlocks } from "../../rules/stat-block/read";
import { keyNamed } from "../../rules/stat-block/words";
import { unlessCutOff } from "../base/connection";
import { t } from "../base/i18n";
import { fetchAll } from "../ports/database";
import type { Fields } from "../ui/memory";
import type { Widget } from "../ui/widget";
import { WidgetWindow } from "../ui/window";
import { type KnownItems, type Library, openLibrary } from "./catalogue";
import { createActors, faultText, type NewActor } from "./import";
import { type BlockPreview, leftOutText, previewOf } from "./preview";
import { ACTOR_TYPES, type ActorType, typeIn } from "./to-documents";
import template from "../../../templates/stat-blocks/paste.hbs";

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

  protected override readonly firstFocus = "textarea";
  #creating = false;
  #attempt?: { readonly text: Fields[string]; readonly ids: string[] };

  constructor(private readonly library: Library) {
    super();
  }

  protected widget(): Widget<PasteView> {
    return {
      key: "paste",
      template,
      view: (fields) => this.#view(fields),
      watches: () => false,
      actions: { create: (_button, fields) => this.#create(fields) },
    };
  }

  async #create(fields: Fields): Promise<void> {
    const { cast, known } = this.#read(fields);
    if (this.#creating || cast.length === 0) return;
    this.#creating = true;
    try {
      const actors = await this.#createOnce(cast, known, fields.text);
      if (actors.length === 0) return;
      for (const name of Object.keys(fields)) delete fields[name];
      const names = actors.map(({ name }) => name);
      const isListed = actors.every(({ id }) => game.actors.has(id ?? ""));
      const told = isListed ? t("StatBlock.created", { names }) : t("StatBlock.createdUnseen", { names });
      ui.notifications.info(foundry.utils.escapeHTML(told));
      await this.close();
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      ui.notifications.warn(foundry.utils.escapeHTML(t("StatBlock.notCreated", { why })));
    } finally {
      this.#creating = false;
    }
  }

  /** A write whose answer was lost may have been saved, so a second try at the same text asks the server first. */
  async #createOnce(cast: readonly NewActor[], known: KnownItems, text: Fields[string]): Promise<Actor[]> {
    if (this.#attempt && this.#attempt.text === text) {
      const query = { _id__in: this.#attempt.ids };
      const saved: Actor[] = await unlessCutOff(fetchAll(Actor.implementation, { query }));
      if (saved.length > 0) return saved;
    } else this.#attempt = { text, ids: cast.map(() => foundry.utils.randomID()) };
    return createActors(cast, known, this.#attempt.ids);
  }

  #read(fields: Fields): {
    cast: (NewActor & { field: string })[];
    known: KnownItems;
    problem: string;
    leftOut: string;
  } {
    const text = String(fields.text ?? "");
    const reading = readStatBlocks(text, this.library.vocabularies);
    const known = this.library.itemsFor(reading.ok ? reading.language : "en");
    if (!reading.ok) return { cast: [], known, problem: faultText(reading.fault), leftOut: "" };
    const chosen = (field: string): ActorType | undefined => keyNamed(ACTOR_TYPES, String(fields[field]));
    const cast = reading.blocks.map((block, index) => {
      const field = `type.${index}.${block.name}`;
      const type = chosen(field) ?? typeIn(block) ?? chosen("type") ?? "npc";
      return { ...complete(block, known.catalogue), type, field };
    });
    const problem = cast.length === 0 && text.trim() ? t("StatBlock.nothing") : "";
    return { cast, known, problem, leftOut: leftOutText(reading.leftOut) };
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
  const library = await openLibrary();
  if (!opened || opened.state === PasteWindow.RENDER_STATES.CLOSED) opened = new PasteWindow(library);
  await opened.render({ force: true });
}
