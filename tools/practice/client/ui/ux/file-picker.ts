import { asText, getProperty } from "../../../common/objects";
import { DialogV2 } from "../api/dialog";
import { h } from "../dom";
import { createFormGroup, createTextInput } from "../inputs";

/** Stands in for Foundry's browser of files by asking for a path. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(readonly options: { current?: unknown; callback?: (path: string) => unknown }) {}

  async browse(): Promise<void> {
    const input = createTextInput({ name: "path", id: "image-path", value: this.options.current });
    const content = h("div", {}, createFormGroup({ label: "Image path", input }));
    const answer = await DialogV2.input({ window: { title: "Choose an Image" }, content });
    if (answer) await this.options.callback?.(asText(getProperty(answer, "path")));
  }
}
