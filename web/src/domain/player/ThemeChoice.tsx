// Choosing a board. Those that are still to be earned say how many badges they take.

import type { VNode } from "preact";
import { t } from "../../platform/language/catalogue";
import { chooseTheme, THEMES, type Theme, theme } from "../../ui/board/theme";
import { Choice } from "../../ui/widgets/Choice";
import { badgeCount } from "./progress/feats";
import { badgesForBoard } from "./rewards";
import "./theme-choice.css";

export function ThemeChoice(): VNode {
  const isLocked = (one: Theme): boolean => badgeCount.value < badgesForBoard(one);
  return (
    <Choice
      legend={t().game.theme}
      kind="themes"
      values={THEMES}
      value={theme.value}
      isShut={isLocked}
      onChange={chooseTheme}
    >
      {(one) => (
        <>
          <span class="sample" data-theme={one}>
            <i class="token soldiers" />
            <i class="token t3rminators" />
          </span>
          {t().boards[one]}
          {isLocked(one) && <small>{t().game.themeNeeds({ count: badgesForBoard(one) })}</small>}
        </>
      )}
    </Choice>
  );
}
