// A choice in the lobby, which holds until it is changed.

import { useState } from "preact/hooks";
import { recall, remember } from "../../device/storage";

export function useRemembered<Value extends string | number>(
  key: "minutes" | "zen-side",
  values: readonly Value[],
  usual: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => values.find((one) => `${one}` === recall(key)) ?? usual);
  function choose(chosen: Value): void {
    setValue(chosen);
    remember(key, `${chosen}`);
  }
  return [value, choose];
}
