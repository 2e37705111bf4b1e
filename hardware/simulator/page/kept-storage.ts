// Keeps a handheld's flash in the browser's IndexedDB: one record for each item and each sector in use.

import { SECTOR_BYTES } from "../../../src/ports";
import { Storage, type StorageListener } from "../storage";
import { messageOf, tell } from "./dom";

const RECORDS = "records";

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function warn(error: unknown): void {
  tell(`The browser is not keeping your saves: ${messageOf(error)}`, "trouble");
}

export class KeptStorage implements StorageListener {
  readonly storage = new Storage();
  private database: IDBDatabase | undefined;
  /** Not yet handed to the browser: items by key, sectors by number. */
  private readonly changed = new Set<string | number>();
  /** In a write that failed. They go again with the next change. */
  private readonly failed = new Set<string | number>();
  private lastWrite = Promise.resolve();

  /** If the browser refuses, the player is told, and the storage works but is not kept. */
  static async open(name: string): Promise<KeptStorage> {
    const kept = new KeptStorage();
    await kept.load(name).catch(warn);
    return kept;
  }

  itemChanged(key: string): void {
    this.changed.add(key);
  }

  sectorChanged(sector: number): void {
    this.changed.add(sector);
  }

  /** Writes what has changed in one transaction, so that what is kept is always a state that flash was in. */
  save(): void {
    if (this.changed.size === 0 || !this.database) return;
    const keys = [...this.changed, ...this.failed];
    this.changed.clear();
    this.failed.clear();
    this.lastWrite = this.write(this.database, keys).catch((error) => {
      for (const key of keys) this.failed.add(key);
      warn(error);
    });
  }

  async close(): Promise<void> {
    this.save();
    await this.lastWrite;
    this.database?.close();
  }

  private async load(name: string): Promise<void> {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(RECORDS);
    const database = await resultOf(opening);
    const records = database.transaction(RECORDS).objectStore(RECORDS);
    const [keys, values] = await Promise.all([resultOf(records.getAllKeys()), resultOf(records.getAll())]);
    keys.forEach((key, index) => {
      if (typeof key === "number") this.storage.flash.set(values[index], key * SECTOR_BYTES);
      else this.storage.items.set(String(key), values[index]);
    });
    this.database = database;
    this.storage.listener = this;
  }

  private write(database: IDBDatabase, keys: readonly (string | number)[]): Promise<void> {
    const { flash, items } = this.storage;
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(RECORDS, "readwrite");
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      const records = transaction.objectStore(RECORDS);
      for (const key of keys) {
        const value =
          typeof key === "number"
            ? flash.slice(key * SECTOR_BYTES, (key + 1) * SECTOR_BYTES)
            : items.get(key);
        if (value) records.put(value, key);
        else records.delete(key);
      }
      // Without this, a page that is closing would be gone before the transaction ended by itself.
      transaction.commit();
    });
  }
}
