import { useEffect, useEffectEvent, useState } from "react";

export interface Loaded<Value> {
  /** The latest value that has arrived. It stays while the next one loads, so that nothing flickers. */
  value?: Value;
  error?: string;
  isStale: boolean;
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

/** Runs `load` whenever `key` changes, and not while it is undefined. */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>): Loaded<Value> {
  const [state, setState] = useState<{ key?: unknown; value?: Value; error?: string }>({});
  const start = useEffectEvent(load);
  useEffect(() => {
    if (key === undefined) return;
    let isWanted = true;
    start().then(
      (value) => isWanted && setState({ key, value }),
      (thrown) => isWanted && setState({ key, error: messageOf(thrown) }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return { value: state.value, error: state.key === key ? state.error : undefined, isStale: state.key !== key };
}

/** A value once it has stopped changing, so that typing does not start work at every key. */
export function useSettled<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
