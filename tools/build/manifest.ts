import moduleManifest from "../../module.json";
import { packName } from "../../src/foundry/base/pack-names";
import { textsOf } from "../content/texts";
import { PACKAGE_ID, zipName, type Kind } from "../paths";
import { languageEntries, languages } from "./languages";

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
  packs: [...moduleManifest.packs, ...languages().flatMap(systemPacks)],
};

/**
 * Actor and Item packs belong to one game system, so the module cannot ship them. Foundry does not translate what is in
 * a pack, so each language has its own.
 */
function systemPacks(language: string): Pack[] {
  return Object.entries(textsOf(language).CONTENT.Pack).map(([subject, label]) => {
    const name = packName(subject, language);
    const holds = subject === "characters" ? { type: "Actor", ownership: GMS_ONLY } : { type: "Item" };
    return { name, label, ...holds, path: `packs/${name}`, system: PACKAGE_ID };
  });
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
