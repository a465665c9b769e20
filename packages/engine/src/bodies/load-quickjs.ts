import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';

type Imports = Record<string, Record<string, unknown>>;

// Node has it, and only the browser's types declare it.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: Imports) => { exports: object };
};

const PAGES_PER_MB = 16;
const WASM = '@jitl/quickjs-wasmfile-release-sync/wasm';
/** Where C's `struct tm` has `tm_gmtoff`, which is all that QuickJS reads of it. */
const ZONE_OFFSET_AT = 36;

/** The code that any number of QuickJS can share. */
export async function compileQuickJs(): Promise<object> {
  return new WebAssembly.Module(await readFile(createRequire(import.meta.url).resolve(WASM)));
}

/** A QuickJS with a memory of its own, whose time zone is UTC. */
export function loadQuickJs(code: object, megabytes: number): Promise<QuickJSWASMModule> {
  const pages = megabytes * PAGES_PER_MB;
  // QuickJS's own limit counts single allocations, not their sum. This memory never grows, since the
  // bindings abort if it does after an `await`. Its pages cost nothing until they are written.
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });

  function instantiateWasm(imports: Imports, onReady: (instance: object) => void): object {
    for (const host of Object.values(imports)) keepToUtc(host, new DataView(wasmMemory.buffer));
    const instance = new WebAssembly.Instance(code, imports);
    onReady(instance);
    return instance.exports;
  }
  const options = { wasmMemory, emscriptenModule: { instantiateWasm } };
  return newQuickJSWASMModuleFromVariant(newVariant(variant as never, options as never));
}

/** Replaces `localtime`, which asks the host for its zone. Its name is minified, so it is found by what it does. */
function keepToUtc(host: Imports[string], memory: DataView): void {
  const found = Object.entries(host).find(
    ([, member]) => typeof member === 'function' && member.toString().includes('.getHours()'),
  );
  if (!found) throw new Error("QuickJS's import of the local time is missing.");
  host[found[0]] = (_time: bigint, at: number): void =>
    memory.setInt32(at + ZONE_OFFSET_AT, 0, true);
}
