import { ENTRY_FAULTS } from "../../../src/referee/model/entries";

export const FAMILIES = {
  "Registry.refused": ["preset", "temperament"],
  "Registry.fault": ENTRY_FAULTS,
};
