import moduleManifest from "../../module.json";
import { PACKAGE_ID, zipName, type Kind } from "../paths";
import { languageEntries } from "./languages";

export interface Pack {
  readonly name: string;
  readonly label: string;
  readonly type: string;
  readonly path: string;
  readonly system?: string;
  readonly ownership?: Readonly<Record<string, string>>;
}

export type Manifest = Omit<typeof moduleManifest, "packs"> & {
  readonly packs: readonly Pack[];
  readonly languages: ReturnType<typeof languageEntries>;
};

export interface Release {
  /** The repository's web address. */
  readonly repository: string;
  readonly tag: string;
}

/** A villain's sheet gives away their opening Defence. */
const GMS_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER" };

const SYSTEM_ONLY = {
  grid: { type: 1, distance: 1, units: "m", diagonals: 0 },
  primaryTokenAttribute: "condition",
  packs: [
    ...moduleManifest.packs,
    { ...systemPack("characters", "Characters", "Actor"), ownership: GMS_ONLY },
    systemPack("equipment", "Weapons, armour and gear", "Item"),
    systemPack("traits", "Traits", "Item"),
    systemPack("expertise", "Expertise and fighting styles", "Item"),
  ],
};

/** Actor and Item packs belong to one game system, so the module cannot ship them. */
function systemPack(name: string, label: string, type: string): Pack {
  return { name, label, type, path: `packs/${name}`, system: PACKAGE_ID };
}

export function manifestFor(kind: Kind, release?: Release): Manifest {
  return {
    ...moduleManifest,
    languages: languageEntries(),
    ...(kind === "system" && SYSTEM_ONLY),
    ...(release && releaseLinks(kind, release)),
  };
}

function releaseLinks(kind: Kind, { repository, tag }: Release): Record<string, string> {
  const expected = `v${moduleManifest.version}`;
  if (tag !== expected) throw new Error(`The tag ${tag} does not match ${PACKAGE_ID}'s version: use ${expected}.`);
  return {
    url: repository,
    bugs: `${repository}/issues`,
    manifest: `${repository}/releases/latest/download/${kind}.json`,
    download: `${repository}/releases/download/${tag}/${zipName(kind)}`,
  };
}
