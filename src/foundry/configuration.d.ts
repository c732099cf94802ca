import type { CharacterData, NpcData } from "./data/actors";
import type { ArmourData, ExpertiseData, TraitData, WeaponData } from "./data/items";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterData; npc: typeof NpcData };
    Item: {
      weapon: typeof WeaponData;
      armour: typeof ArmourData;
      trait: typeof TraitData;
      expertise: typeof ExpertiseData;
    };
  }

  interface SettingConfig {
    /** v14's name for `core.rollMode`. */
    "core.messageMode": string;
  }
}
