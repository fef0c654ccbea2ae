import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import fc from 'fast-check';
import { afterEach, vi } from 'vitest';

fc.configureGlobal({ seed: 20_270_102 });

// Test files share a process, so each gets an empty database and real timers.
globalThis.indexedDB = new IDBFactory();
afterEach(() => void vi.useRealTimers());
