// A player's name for a sentence, where the server has given only the name.

import { fetchProfile } from "../../platform/api/client";
import { useLoad } from "../../platform/api/loading";
import { labelledName } from "../../ui/widgets/PlayerName";

/** There is none until it is known whether they are a computer. `name` must not change. */
export function useLabelledName(name: string | null | undefined): string | undefined {
  const { data } = useLoad(async () => (name ? fetchProfile(name) : null));
  return data ? labelledName(data) : undefined;
}
