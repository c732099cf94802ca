interface DragDropOptions {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<string, (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  constructor(private readonly options: DragDropOptions = {}) {}

  /** Handlers are assigned, not added, so binding again after each render is harmless. */
  bind(html: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.options;
    const canDrag = permissions.dragstart?.(dragSelector ?? "") ?? true;
    for (const element of dragSelector ? html.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = (event): void => {
        if (canDrag) callbacks.dragstart?.(event);
        if (event.dataTransfer?.items.length) event.stopPropagation();
      };
    }
    const canDrop = permissions.drop?.(dropSelector ?? "") ?? true;
    const zones =
      !dropSelector || html.matches(dropSelector) ? [html] : html.querySelectorAll<HTMLElement>(dropSelector);
    const handle = (event: DragEvent): void => {
      event.preventDefault();
      callbacks[event.type]?.(event);
    };
    for (const zone of zones) zone.ondragover = zone.ondrop = canDrop ? handle : null;
    return this;
  }
}

export function setDragData(event: DragEvent, type: string, uuid: string): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
}
