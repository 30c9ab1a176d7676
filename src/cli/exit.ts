import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/**
 * Node 20 can hang as it exits: it waits for V8's background compiler, which, if memory is short, waits for a garbage
 * collection that only the waiting thread can run. `process.exit` hangs too. A collection beforehand leaves it room.
 */
export function prepareToExit(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}
