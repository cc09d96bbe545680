// Tells whoever cannot have a class what to do.

import { classText } from "virtual:text/class";
import type { ComponentChildren, VNode } from "preact";
import { me, meKnown } from "../../../domain/player/session";
import { t, wordFailure } from "../../../platform/language/catalogue";
import { addresses } from "../../../platform/navigation/addresses";
import { Notice, Unheard } from "../../../ui/widgets/Notice";

export function TeachersOnly({ children }: { children: ComponentChildren }): VNode {
  if (!meKnown.value) return <Unheard />;
  if (me.value?.pupil) return <Notice text={wordFailure("pupil")} />;
  if (me.value?.guest === false) return <>{children}</>;
  const { site } = t();
  return (
    <div class="column">
      <h1>{site.classes}</h1>
      <p>{classText().list.intro}</p>
      <section class="card panel">
        <p>{classText().list.needsAccount}</p>
        <div class="buttons">
          <a class="button primary" href={addresses.signUp}>
            {site.signUp}
          </a>
          <a class="button" href={addresses.signIn}>
            {site.signIn}
          </a>
        </div>
      </section>
      <p class="other-ways">
        <a href={addresses.teachers}>{site.teachers}</a>
        <a href={addresses.card}>{site.card}</a>
      </p>
    </div>
  );
}
