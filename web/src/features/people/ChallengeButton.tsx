// Opens the sheet for challenging a player.

import type { VNode } from "preact";
import { me } from "../../domain/player/session";
import type { Contact } from "../../platform/api/types";
import { t } from "../../platform/language/catalogue";
import { IconButton } from "../../ui/widgets/Icon";
import { labelledName } from "../../ui/widgets/PlayerName";
import { challenged } from "./ChallengeSheet";
import { mayChallenge } from "./terms";

interface ChallengeButtonProps {
  name: string;
  computer?: boolean;
  /** `icon` is for a row that has no room for a word. */
  look?: "plain" | "primary" | "icon";
}

/** It is offered only where it can lead to a game. */
export function ChallengeButton({
  contact,
  look = "plain",
}: { contact: Contact } & Pick<ChallengeButtonProps, "look">): VNode | null {
  if (!mayChallenge(contact, me.value ?? null)) return null;
  return <ChallengeByName name={contact.name} computer={contact.computer} look={look} />;
}

/** For a row that has only a name. The sheet finds out whether they can be challenged. */
export function ChallengeByName({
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
