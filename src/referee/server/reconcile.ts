import type { Address } from "../model/world";
import { decodeEncounter } from "../storage/encoding";
import type { Toolkit } from "./toolkit";

const CARDS_FENCED = 5;

/** Takes back what deposed referees' late writes have done to records. If it throws, nothing may be decided from them. */
export async function reconcile(toolkit: Toolkit): Promise<void> {
  const { services, recordWriter, publisher } = toolkit;
  const { records } = services;
  for (const address of records.duplicates()) await recordWriter.withdraw(address);
  for (const address of [...records.copies.late(), ...records.superseded()]) {
    if (records.at(address).state === "gone") await strikeOut(toolkit, address);
    else await recordWriter.fence(address);
    publisher.publish(address);
  }
}

/**
 * A write of the previous term's may still be on its way, and would replace any record from before that term. So those
 * that a new referee is about to send views of are made this term's first.
 */
export async function fenceOlderRecords({ services: { records }, lease, recordWriter }: Toolkit): Promise<void> {
  const encounters = records.runningEncounters().map(({ id }): Address => ({ kind: "encounter", id }));
  const cards = records.sealedCards().map(({ id }): Address => ({ kind: "card", id }));
  for (const address of [...encounters, ...records.unfinished(), ...cards.slice(-CARDS_FENCED)]) {
    if ((records.copies.read(address)?.term ?? lease.term) < lease.previous) await recordWriter.fence(address);
  }
}

/** A late write gave a record to a document that had none. It is ours to delete only if that write also made it. */
async function strikeOut({ services: { records }, recordWriter }: Toolkit, address: Address): Promise<void> {
  if (!records.store.has(address)) return;
  const late = decodeEncounter(records.store.read(address)?.text ?? null);
  if (address.kind === "card" || (late.state === "ok" && late.origin)) await recordWriter.withdraw(address);
  else await recordWriter.fenceEvenIfBlank(address);
}
