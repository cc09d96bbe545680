// A hook that follows something on the server which the page also changes.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Failed, failedWith, type Loading } from "./loading";
import { startPolling } from "./polling";

/**
 * `read` is given its own last answer, and gives none if that still holds. It starts afresh when one
 * of `inputs` changes. The second result shows the answer to a change that the page has made.
 */
export function usePolled<Data>(
  everyMs: number,
  read: (last: Data | undefined) => Promise<Data | undefined>,
  inputs: unknown[] = [],
): [Loading<Data>, (changed: Data) => void] {
  const [data, setData] = useState<Data>();
  const [failed, setFailed] = useState<Failed>();
  const [tries, setTries] = useState(0);
  /** An answer to a poll that crossed one of the page's own changes may be the older. */
  const changes = useRef(0);

  useEffect(() => {
    let last: Data | undefined;
    return startPolling({
      everyMs,
      async send() {
        const before = changes.current;
        const answer = await read(last);
        return before === changes.current ? answer : undefined;
      },
      onAnswer(answer) {
        setFailed(undefined);
        if (!answer) return;
        last = answer;
        setData(answer);
      },
      onError: (error) => setFailed(failedWith(error)),
    });
  }, [...inputs, tries]);

  function show(changed: Data): void {
    changes.current++;
    setData(changed);
  }

  const retry = (): void => setTries(tries + 1);
  if (data && !failed?.failure.endsWith("-not-found")) return [{ data, retry }, show];
  return [{ ...failed, retry }, show];
}
