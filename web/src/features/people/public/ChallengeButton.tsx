// Opens the sheet for challenging a player.

import type { VNode } from "preact";
import { t } from "../../../platform/language/catalogue";
import { IconButton } from "../../../ui/widgets/Icon";
import { labelledName } from "../../../ui/widgets/PlayerName";
import { challenged } from "../ChallengeSheet";

interface ChallengeButtonProps {
  name: string;
  computer?: boolean;
  /** `icon` is for a row that has no room for a word. */
  look?: "plain" | "primary" | "icon";
}

export function ChallengeButton({
  name,
  computer = false,
  look = "plain",
}: ChallengeButtonProps): VNode {
  const { challenge, challengeName } = t().people;
  const label = challengeName({ name: labelledName({ name, computer }) });
  const opener = { "aria-haspopup": "dialog", onClick: () => (challenged.value = name) } as const;
  if (look === "icon") return <IconButton icon="swords" label={label} {...opener} />;
  return (
    <button
      type="button"
      class={`button small ${look === "primary" ? look : ""}`}
      aria-label={label}
      {...opener}
    >
      {challenge}
    </button>
  );
}
