// The app's one door to the engine. Nothing else in the app knows where the engine runs.

import type { components, paths } from './schema';

type Json<Message> = Message extends { content: { 'application/json': infer Body } } ? Body : never;
type Post<Name extends Operation> = paths[`/${Name}`]['post'];
type Named<Path> = Path extends `/jobs/${string}`
  ? never
  : Path extends `/${infer Name}`
    ? Name
    : never;
/** A choice such as `sort` may come from a link, so it is any text and the engine checks it. */
type AnyChoice<Value> = Value extends string ? string : Value;
type Unchecked<Request> = { [Field in keyof Request]?: AnyChoice<Request[Field]> };

export type Operation = Named<keyof paths>;
export type Fields<Name extends Operation> = Unchecked<Json<Post<Name>['requestBody']>>;
export type Reply<Name extends Operation> = Json<Post<Name>['responses'][200]>;

type Failure = Json<components['responses']['Error']>['error'];

/** An error or a warning: its English text, and the parts from which to word it anew. */
export type Message = Pick<Failure, 'message'> & Partial<Omit<Failure, 'code'>>;

export interface Progress {
  stage: string;
  done: number;
  total: number | null;
}

export interface RunOptions {
  onProgress?: (progress: Progress) => void;
  /** Abandons the work. */
  signal?: AbortSignal;
  /** Ends the work early, with its result so far as the reply. */
  stop?: AbortSignal;
}

export interface Engine {
  /** Where programmers can read about its operations. */
  reference?: string;
  /** Runs an operation. It rejects with an `EngineError`. */
  run<Name extends Operation>(
    name: Name,
    fields: Fields<Name>,
    options?: RunOptions,
  ): Promise<Reply<Name>>;
}

export class EngineError extends Error implements Message {
  readonly code: Failure['code'];
  readonly key: Message['key'];
  readonly values: Message['values'];
  readonly field: Message['field'];

  constructor({ code, message, key, values, field }: Failure) {
    super(message);
    this.code = code;
    this.key = key;
    this.values = values;
    this.field = field;
  }
}
