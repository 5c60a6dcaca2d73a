import type { Schema } from '../base/validation/schema.js';

/** A list that one plugin owns, and that the plugins which require it add to. */
export interface ExtensionPoint<Value = unknown> {
  /** By custom, it starts with its plugin's name: `pools.adapters`. */
  readonly name: string;
  /** Each value is checked against it. With `affectsRows: false`, another contributor causes no rebuild. */
  readonly schema: Schema;
  /** Carries the type; never set. */
  readonly types?: { value: Value };
}

export function extensionPoint<Value>(name: string, schema: Schema = {}): ExtensionPoint<Value> {
  return { name, schema };
}

export interface Extension<Value = unknown> {
  /** The plugin that added it. */
  readonly plugin: string;
  readonly value: Value;
}

export interface ExtendContext<Options = Readonly<Record<string, unknown>>> {
  readonly options: Options;
  /** Adds to a point of this plugin, or of one that it requires. */
  add<Value>(point: ExtensionPoint<Value>, ...values: readonly NoInfer<Value>[]): void;
}
