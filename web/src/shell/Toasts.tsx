// Notices that float over any page.

import type { VNode } from "preact";
import { offline } from "../api/socket";
import { t } from "../i18n/catalogue";
import { InvitationCall } from "../lobby/InvitationCall";
import { cancelSeek, seeking } from "../lobby/seek";
import { Icon } from "../widgets/Icon";
import { addresses } from "./addresses";
import { isUnder, path } from "./router";

const { front, local, lessons, puzzles, analysis, records } = addresses;
const WORKS_OFFLINE = [front, local, lessons, puzzles, analysis, records];

export function Toasts(): VNode {
  // A seek needs the server wherever its owner waits.
  const needsServer = seeking.value !== null || !WORKS_OFFLINE.some(isUnder);
  return (
    <div class="toasts" aria-live="polite">
      {offline.value && needsServer && (
        <p class="toast offline">
          <Icon name="offline" />
          {t().site.offline}
        </p>
      )}
      <InvitationCall />
      {seeking.value && path.value !== addresses.lobby && (
        <p class="toast">
          {t().lobby.looking}
          <button type="button" class="button small" onClick={cancelSeek}>
            {t().lobby.cancel}
          </button>
        </p>
      )}
    </div>
  );
}
