// Every word of the site, in Hindi. Model-made, and awaiting a native speaker's review.

import type { Catalogue } from "../catalogue";
import * as account from "./account";
import * as failures from "./failures";
import { duration, number, signed } from "./formats";
import * as front from "./front";
import * as game from "./game";
import * as learn from "./learn";
import * as lobby from "./lobby";
import * as players from "./players";
import * as site from "./site";
import * as study from "./study";

export const hi: Catalogue = {
  number,
  signed,
  duration,
  ...account,
  ...failures,
  ...front,
  ...game,
  ...learn,
  ...lobby,
  ...players,
  ...site,
  ...study,
};
